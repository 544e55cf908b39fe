// Why an item is offered in a conversation: what the person said, and then the model's own reasons.
import type { Conversation } from "@socialrec/crs-policy";
import { type Dataset, degreeOf, hasPair, type Relation, transpose } from "@socialrec/graph-data";
import { type Explanation, inWords } from "./explain";
import { type Named, namedAttribute } from "./people";

export interface Said {
  readonly attribute: Named;
  /** A want counts as a yes. */
  readonly answer: "yes" | "no";
  /** Whether the item agrees with the answer. */
  readonly fits: boolean;
}

export interface ConversationExplanation extends Explanation {
  readonly answers: readonly Said[];
}

const ownersByPairs = new WeakMap<Relation, Relation>();

function popularityInWords(pairs: Relation, item: number): string {
  const owners = ownersByPairs.get(pairs) ?? transpose(pairs);
  ownersByPairs.set(pairs, owners);
  const count = degreeOf(owners, item);
  if (count === 0) return "It is a new find: nobody is known to have it yet.";
  return count === 1 ? "One person has it." : `${count.toLocaleString("en-US")} people have it.`;
}

export function withAnswers(
  dataset: Dataset,
  { data, answers: given }: Conversation,
  item: number,
  explanation: Explanation,
): ConversationExplanation {
  const answers = [...given].flatMap(([attribute, answer]): Said[] => {
    if (answer === "unsure") return [];
    const fits = hasPair(data.itemAttributes, item, attribute) === (answer === "yes");
    return [{ attribute: namedAttribute(dataset, attribute), answer, fits }];
  });
  const sentence = (answer: Said["answer"], fits: boolean, phrase: (names: string) => string): string[] => {
    const names = answers.filter((one) => one.answer === answer && one.fits === fits).map((one) => one.attribute.name);
    return names.length > 0 ? [phrase(inWords(names, (count) => `${count} more`))] : [];
  };
  const sentences = [
    ...sentence("yes", true, (names) => `It has what you asked for: ${names}.`),
    ...sentence("no", true, (names) => `It avoids what you turned down: ${names}.`),
    ...explanation.sentences,
    popularityInWords(data.train, item),
    ...sentence("yes", false, (names) => `Against it: it lacks ${names}.`),
    ...sentence("no", false, (names) => `Against it: it has ${names}, which you turned down.`),
  ];
  return { ...explanation, answers, sentences };
}
