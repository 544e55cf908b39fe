// What the chat prints.
import { type Choice, questionOf } from "@socialrec/crs-policy/wording";
import type { Named, Turn } from "@socialrec/models";

export const HELP = [
  "  a, a c              pick the options that fit",
  "  yes, no, not sure   answer a question (y, n and ? will do)",
  "  3                   take the third item of a list",
  "  none                turn the options or the list down",
  "  like 3, like TEXT   more like the third item, or like an item that you name",
  "  why, why 3          why this question, or why the third item",
  "  top                 the likeliest items, with their probabilities",
  "  want TEXT           ask for an attribute, at any time",
  "  any other words     such as: a comedy from the 90s, no horror",
  "  undo                take back the last thing that you said",
  "  quit                leave",
];

/** Options have letters and items numbers, so that one line can answer either. */
export const LETTERS = "abcdefgh";

export function numbered(names: readonly string[]): string[] {
  return names.map((name, at) => `${String(at + 1).padStart(4)}. ${name}`);
}

export function itemsOf(turn: Turn): readonly Named[] {
  return ("items" in turn && turn.items) || [];
}

export function optionsOf(turn: Turn): readonly Named[] {
  if (turn.action === "ask") return [turn.attribute];
  return turn.action === "choose" ? turn.options : [];
}

function questionLines(choice: Choice): string[] {
  const { text, labels } = questionOf(choice);
  if (labels.length === 1) return [`${text} (yes, no, not sure)`];
  return [
    `${text} (one or more letters, none, not sure)`,
    ...labels.map((label, at) => `${LETTERS[at].padStart(4)}. ${label}`),
  ];
}

/**
 * The first line is the question, or the heading of the list.
 * @param nameOf the name of an attribute that the person asked for
 */
export function turnLines(turn: Turn, nameOf: (attribute: string) => string): string[] {
  if (turn.action === "stop") {
    const cause =
      turn.reason === "no-match" ? "Nothing is left within your limits" : "I have run out of turns or items";
    return [`${cause}. You can undo, or quit.`];
  }
  if (turn.action === "ask") return questionLines({ options: [turn.attribute] });
  const unmet = (turn.unmet ?? []).map((id) => `None of these is known to fit "${nameOf(id)}".`);
  const list = [...numbered(itemsOf(turn).map(({ name }) => name)), ...unmet];
  if (turn.action === "recommend")
    return ["How about one of these? (a number, none, like NUMBER, why NUMBER)", ...list];
  if (!turn.items) return questionLines(turn);
  return [...questionLines(turn), "Or is it one of these? (a number, like NUMBER, why NUMBER)", ...list];
}
