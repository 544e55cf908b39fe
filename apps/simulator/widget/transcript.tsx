import type { JSX } from "preact";
import { inWords, type Part, type Said } from "./dialogue";
import { Removable } from "./parts";

interface Props {
  readonly said: Said;
  onTakeBack(part: Part): void;
}

/** One thing that the person said. Under typed text stand what was understood, and what was not. */
export function Exchange({ said: { asked, text, parts, unread }, onTakeBack }: Props): JSX.Element {
  const quoted = (unread ?? []).map((words) => `"${words}"`);
  return (
    <div class="exchange">
      {asked && <p class="bubble system">{asked}</p>}
      <p class="bubble person" part="said">
        {text}
      </p>
      {unread && <Removable label="Understood" entries={parts} nameOf={({ label }) => label} onRemove={onTakeBack} />}
      {quoted.length > 0 && (
        <p class="note unread" role="status">
          I did not understand {inWords(quoted, "disjunction")}.
        </p>
      )}
    </div>
  );
}
