// The conversation, as both the widget and the page show it.
import type { TurnRequest } from "@socialrec/models";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useReply } from "./client";
import { Composer } from "./composer";
import { type Part, type Said, without } from "./dialogue";
import { Move, promptOf } from "./move";
import { ItemCard, type Listing } from "./offer";
import { Icon, Panel, Problem } from "./parts";
import { Exchange } from "./transcript";

interface Props extends Omit<Listing, "onSay"> {
  readonly title: string;
  readonly note?: string;
  readonly placeholder?: string;
  readonly rules: Pick<TurnRequest, "k" | "choices" | "withList">;
  /** Where the keys that answer are listened for. */
  readonly keys: EventTarget;
  readonly said: readonly Said[];
  onChange(said: readonly Said[]): void;
}

/** A key presses the button that declares it, but never from a field or a dialog. */
function pressByKey(event: KeyboardEvent, panel: Element): void {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat || (target as Element).closest("input, dialog")) return;
  const button = panel.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** The next question can appear between the two halves of a double click, which must not answer it unread. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function Conversation({ title, note, placeholder, rules, keys, said, onChange, ...rest }: Props): JSX.Element {
  const { data: turn, failure, loading } = useReply("turn", { ...rest.context, ...rules, details: true });
  const log = useRef<HTMLDivElement>(null);
  const present = useRef<HTMLDivElement>(null);
  const shown = useRef(said);
  const accepted = said.at(-1)?.accepted;

  useEffect(() => {
    const panel = log.current?.parentElement;
    const press = (event: Event): void => {
      if (panel) pressByKey(event as KeyboardEvent, panel);
    };
    keys.addEventListener("keydown", press);
    return () => keys.removeEventListener("keydown", press);
  }, [keys]);
  // The button that was pressed is gone, so the keyboard goes on from the new move. Loading a page takes no focus.
  useLayoutEffect(() => {
    if (shown.current === said) return;
    shown.current = said;
    if (accepted || document.activeElement === document.body) present.current?.focus({ preventScroll: !accepted });
  }, [said]);
  useLayoutEffect(() => {
    const latest = present.current?.previousElementSibling as HTMLElement | null;
    log.current?.scrollTo({ top: latest?.offsetTop ?? 0 });
  }, [said, loading]);

  const onSay = (more: Said): void => onChange([...said, more]);
  const onRestart = (): void => onChange([]);
  const onTakeBack = (part: Part): void => onChange(without(said, part));
  const onAnswer = (text: string): boolean => {
    const button = present.current?.querySelector<HTMLElement>(`[data-says="${CSS.escape(text.toLowerCase())}"]`);
    button?.click();
    return Boolean(button);
  };
  const move = (): [prompt?: string, below?: JSX.Element] => {
    if (accepted) {
      const ending = (
        <div class="listed">
          <div class="offer">
            <ItemCard item={accepted} display={rest.display} pictured={accepted.image !== undefined} />
          </div>
          <div class="actions">
            <button type="button" onClick={onRestart}>
              Look for something else
            </button>
          </div>
        </div>
      );
      return [`You chose ${accepted.name}.`, ending];
    }
    if (failure && !loading) return [undefined, <Problem key="problem" failure={failure} />];
    if (loading || !turn) return ["Thinking…"];
    const parts = said.flatMap((one) => one.parts);
    return [promptOf(turn), <Move key="move" {...{ ...rest, ...rules, turn, parts, onSay, onTakeBack }} />];
  };
  const [prompt, below] = move();
  const tools = (
    <div class="tools">
      <button
        type="button"
        class="quiet"
        aria-keyshortcuts="U"
        aria-disabled={said.length === 0}
        onClick={() => onChange(said.slice(0, -1))}
      >
        <Icon name="undo" />
        Undo
      </button>
      <button type="button" class="quiet" aria-disabled={said.length === 0} onClick={onRestart}>
        <Icon name="again" />
        Restart
      </button>
    </div>
  );
  return (
    <Panel name="conversation" title={title} note={note} tools={tools}>
      <div class="log" ref={log}>
        {said.map((one, at) => (
          <Exchange key={at} said={one} onTakeBack={onTakeBack} />
        ))}
        <div key="present" class="present" ref={present} tabIndex={-1} onClickCapture={ignoreSecondClick}>
          <p class={`bubble system ${loading && !accepted ? "thinking" : ""}`} role="status" hidden={!prompt}>
            {prompt}
          </p>
          {below}
        </div>
      </div>
      <Composer placeholder={placeholder ?? "Say what you are looking for…"} onAnswer={onAnswer} onSay={onSay} />
    </Panel>
  );
}
