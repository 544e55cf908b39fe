import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { retryFailed, TOKEN_KEY } from "../api";
import { Icon } from "./parts";
import { Search } from "./search";

export function UserDialog({ onPick, onClose }: { onPick(user?: string): void; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  const close = (): void => dialog.current?.close();
  const pick = (user?: string): void => {
    close();
    onPick(user);
  };
  return (
    <dialog ref={dialog} class="card" aria-label="Who are you?" onClose={onClose}>
      <header>
        <h2>Who are you?</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <p class="note">A known user brings their own items and friends to the conversation.</p>
      <Search kind="users" label="Search users" onPick={({ id }) => pick(id)} />
      <button type="button" onClick={() => pick()}>
        Be a guest
      </button>
    </dialog>
  );
}

export function TokenForm({ checking }: { checking: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    sessionStorage.setItem(TOKEN_KEY, field.current?.value.trim() ?? "");
    retryFailed();
  };
  return (
    <form class="card alone" onSubmit={submit}>
      <h2>This service needs a token</h2>
      <p class="note">Ask whoever runs it. The token is kept until you close this tab.</p>
      <input
        ref={field}
        type="password"
        autocomplete="off"
        aria-label="Token"
        placeholder="Token"
        required
        pattern="\s*[!-~]+\s*"
      />
      {!checking && sessionStorage.getItem(TOKEN_KEY) !== null && (
        <p class="problem" role="alert">
          That token is wrong.
        </p>
      )}
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  );
}
