import { degreeOf, rowOf } from "@socialrec/graph-data";
import type { Conversation } from "../conversation";
import { reliabilityOf } from "./reliability";

/** What the planner believes after the events so far. */
export interface Posterior {
  /** The items that can be the target, and in parallel their probabilities. */
  readonly items: Int32Array;
  readonly probabilities: Float64Array;
  /** The expected chance that the next yes or no is wrong, and that the next answer is unsure. */
  readonly wrong: number;
  readonly unsure: number;
}

/** The offerable items with every wanted attribute. A want that would leave none gives way, the oldest first. */
function supportOf(conversation: Conversation, wants: Set<number>): { items: Int32Array; opened: boolean } {
  const { attributeItems } = conversation.data;
  let support = conversation.offerable;
  for (const attribute of [...wants].reverse()) {
    const narrowed = support.among(rowOf(attributeItems, attribute));
    if (narrowed.size > 0) support = narrowed;
  }
  return { items: support.toArray(), opened: support !== conversation.offerable };
}

/**
 * Bayes' rule: the prior, times one over the item's attribute count for an opening, times the chance of the answers.
 * @param prior gives the items' weights before the conversation, all above zero, in a new array
 */
export function posteriorOf(
  conversation: Conversation,
  prior: (items: Int32Array) => Float64Array,
  carefulShare: number,
): Posterior {
  const { itemAttributes } = conversation.data;
  const wants = new Set(conversation.wants);
  const { items, opened } = supportOf(conversation, wants);

  // An item contradicts every yes, less one for each yes that it has, plus one for each no that it has.
  const { attributeItems } = conversation.data;
  const contradictions = new Int32Array(itemAttributes.rows);
  const tally = { yes: 0, no: 0, unsure: 0 };
  for (const [attribute, answer] of conversation.answers) {
    if (wants.has(attribute)) continue;
    tally[answer]++;
    if (answer === "unsure") continue;
    const change = answer === "yes" ? -1 : 1;
    const having = rowOf(attributeItems, attribute);
    for (let i = 0; i < having.length; i++) contradictions[having[i]] += change;
  }
  const reliability = reliabilityOf(carefulShare, tally.yes + tally.no, tally.unsure);

  const probabilities = prior(items);
  const massByContradictions = new Float64Array(reliability.likelihood.length);
  for (let i = 0; i < items.length; i++) {
    const contradicted = tally.yes + contradictions[items[i]];
    probabilities[i] *= reliability.likelihood[contradicted] / (opened ? degreeOf(itemAttributes, items[i]) : 1);
    massByContradictions[contradicted] += probabilities[i];
  }
  const total = massByContradictions.reduce((sum, mass) => sum + mass, 0);
  for (let i = 0; i < items.length; i++) probabilities[i] /= total;
  const expected = (values: Float64Array): number =>
    massByContradictions.reduce((sum, mass, m) => sum + (mass / total) * values[m], 0);
  return { items, probabilities, wrong: expected(reliability.wrong), unsure: expected(reliability.unsure) };
}
