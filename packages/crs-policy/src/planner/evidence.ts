// What a conversation's events say, in the form that the planner weighs.
import { type Answer, answersIn, type ConversationEvent, type Option } from "../events";

/** The latest word on one option. */
export interface Statement {
  /** An attribute in its canonical spelling, or a range. */
  readonly option: Option;
  /** The option as it was put. */
  readonly spelling: Option;
  readonly answer: Answer;
  /** The person brought it up, and has not taken it back. */
  readonly wanted: boolean;
  /** It came up more than once, and whether the word on it stayed the same. */
  readonly again?: "same" | "changed";
}

/** Only so many of the latest statements count, which bounds a turn's time and keeps their chance within a double's range. */
export const MOST = { yes: 48, no: 144, unsure: 144 };

/** The statements, oldest first. */
export function statementsOf(
  { events }: { readonly events: readonly ConversationEvent[] },
  canonical: Int32Array,
): Statement[] {
  const latest = new Map<number | string, Statement>();
  for (const event of events) {
    for (const [spelling, answer] of answersIn(event)) {
      const option = typeof spelling === "number" ? canonical[spelling] : spelling;
      const key = typeof option === "number" ? option : `${option.field} ${option.from} ${option.to}`;
      const before = latest.get(key);
      const wanted = event.type === "want" || (answer === "yes" && before?.wanted === true);
      const again = before && (before.answer === answer ? "same" : "changed");
      latest.delete(key);
      latest.set(key, { option, spelling, answer, wanted, again });
    }
  }
  const room = { ...MOST };
  return [...latest.values()]
    .reverse()
    .filter(({ answer }) => room[answer]-- > 0)
    .reverse();
}
