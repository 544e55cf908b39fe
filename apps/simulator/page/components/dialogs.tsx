import type { Named } from "@socialrec/models";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, Removable } from "../../widget/parts";
import { GUEST, type Person } from "../person";
import { Search } from "./search";

interface PersonProps {
  readonly person: Person;
  onChange(person: Person): void;
  onClose(): void;
}

export function PersonDialog({ person, onChange, onClose }: PersonProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  const close = (): void => dialog.current?.close();
  const become = (user?: string): void => {
    onChange({ ...GUEST, user });
    close();
  };
  const naming = (key: "history" | "friends", kind: "items" | "users", label: string): JSX.Element => {
    const others = ({ id }: Named): Named[] => person[key].filter((one) => one.id !== id);
    const set = (named: Named[]): void => onChange({ ...person, [key]: named });
    return (
      <>
        <Search kind={kind} label={label} onPick={({ id, name }) => set([...others({ id, name }), { id, name }])} />
        <Removable
          label={`Your ${key}`}
          entries={person[key]}
          nameOf={({ name }) => name}
          onRemove={(one) => set(others(one))}
        />
      </>
    );
  };
  return (
    <dialog ref={dialog} class="card" aria-label="Who are you?" onClose={onClose}>
      <header>
        <h2>Who are you?</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <p class="note">A known user brings their own items and friends. The conversation so far is kept.</p>
      <Search kind="users" label="Search users" suggests onPick={({ id }) => become(id)} />
      <h3>{person.user === undefined ? "Or, if you are new here" : `Or add to ${person.user}`}</h3>
      {naming("history", "items", "Name an item that you have")}
      {naming("friends", "users", "Name a friend")}
      <div class="actions">
        <button type="button" onClick={() => become()}>
          Be a guest
        </button>
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
      </div>
    </dialog>
  );
}

export function TokenForm({ wrong, onEnter }: { wrong: boolean; onEnter(token: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onEnter(field.current?.value.trim() ?? "");
  };
  return (
    <form class="card alone" onSubmit={submit}>
      <h2>This service needs a token</h2>
      <p class="note">Ask whoever runs it. The token and your conversation are kept until you close this tab.</p>
      <input
        ref={field}
        type="password"
        autocomplete="off"
        aria-label="Token"
        placeholder="Token"
        required
        pattern="\s*[!-~]+\s*"
      />
      {wrong && (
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
