// From a typed line to the event that answers a question or a list.
import type { Answer } from "@socialrec/crs-policy";
import type { Event, Named, Turn } from "@socialrec/models";
import { itemsOf, LETTERS, optionsOf } from "./wording";

const ANSWERS: readonly [RegExp, Answer][] = [
  [/^(y|yes)$/, "yes"],
  [/^(n|no|none|neither|none of (these|them)|reject)$/, "no"],
  [/^(\?|u|unsure|not sure)$/, "unsure"],
];

function answerIn(words: string): Answer | undefined {
  return ANSWERS.find(([pattern]) => pattern.test(words))?.[1];
}

/** The options that a line names: by letter, by name or, where no list has the numbers, by number. */
function pickedIn(words: string, options: readonly Named[], byNumber: boolean): Named[] | undefined {
  const one = (word: string): Named | undefined =>
    (word.length === 1 ? options[LETTERS.indexOf(word)] : undefined) ??
    options.find(({ name }) => name.toLowerCase() === word) ??
    (byNumber && /^\d$/.test(word) ? options[Number(word) - 1] : undefined);
  // Letters that are run together must be in order, so that "bad" is no answer.
  const letters = /^a?b?c?d?e?f?g?h?$/.test(words) ? [...words] : [];
  const readings = [[words], words.split(/\s*,\s*|\s+(?:and|or)\s+/), words.split(/[\s,]+/), letters];
  const reading = readings.find((parts) => parts.length > 0 && parts.every(one));
  return reading && options.filter((option) => reading.some((part) => one(part) === option));
}

/** The listed item that a line takes. */
export function acceptedIn(words: string, turn: Turn): Named | undefined {
  const items = itemsOf(turn);
  const onlyOne = turn.action === "recommend" && items.length === 1;
  if (onlyOne && (answerIn(words) === "yes" || words === "accept")) return items[0];
  return items[Number(/^(?:accept\s+)?(\d+)$/.exec(words)?.[1]) - 1];
}

/** @param words in lower case */
export function eventIn(words: string, turn: Turn): Event | undefined {
  const answer = answerIn(words);
  const ids = (named: readonly Named[]): string[] => named.map(({ id }) => id);
  if (turn.action === "ask") return answer && { type: "answer", attribute: turn.attribute.id, answer };
  if (turn.action === "recommend") return answer === "no" ? { type: "reject", items: ids(turn.items) } : undefined;
  if (turn.action === "stop") return undefined;
  const { options, items } = turn;
  const onlyOne = answer === "yes" && options.length === 1;
  const picked = onlyOne ? options : answer && answer !== "yes" ? [] : pickedIn(words, options, !items);
  return (
    picked && {
      type: "choose",
      options: ids(options),
      picked: ids(picked),
      ...(answer === "unsure" && { unsure: true }),
      ...(items && { rejected: ids(items) }),
    }
  );
}

/** What to say of a line that answers nothing. */
export function adviceFor(turn: Turn): string {
  const [options, items] = [optionsOf(turn).length, itemsOf(turn).length];
  const take = `Take an item by its number, from 1 to ${items}`;
  if (options === 0) return `${take}, or type none.`;
  const answer =
    options === 1 ? "yes, no or not sure" : `with letters from a to ${LETTERS[options - 1]}, none or not sure`;
  return `Please answer ${answer}. ${items > 0 ? `${take}. ` : ""}Type help for more.`;
}
