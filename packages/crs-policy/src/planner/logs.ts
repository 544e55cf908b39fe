// Learning from logged conversations, by expectation maximisation. A log names the item only if it was found, and those
// are the conversations in which the answers fitted the catalogue. So the others count too, with their likeliest items.
import { pairIndex } from "@socialrec/graph-data";
import { type Choice, fitSoftmax, type NamedArrays } from "@socialrec/tensor";
import { historyOf } from "../catalogue";
import { Conversation } from "../conversation";
import { rowsPerCall } from "../lists";
import type { FittingContext, Learned, LoggedConversation } from "../policy";
import { ANSWER_TERMS, ANSWER_WEIGHTS, type AnswerFit, AnswerModel, type AnswerTerms, sigmoid } from "./answer-model";
import type { Skips } from "./asking";
import { beliefOf } from "./belief";
import { type Statement, statementsOf } from "./evidence";
import type { Knowledge } from "./knowledge";
import { type Kinds, Posterior } from "./posterior";
import { Prior, unitWeights } from "./prior";

const ROUNDS = 3;
/** The latest conversations that are learned from, and the answers that the few weights are fitted on. */
const MOST = { conversations: 20_000, answers: 50_000 };
/** Items that stand for an item that was not found. */
const GUESSES = 4;
/** How strongly the weights and each attribute's bias are pulled towards their defaults. */
const RIDGE = { weights: 10, biases: 2 };
/** The defaults weigh as much as this many conversations, and the usual rate of skips as much as this many questions. */
const PRIOR = { conversations: 20, questions: 5 };

/** A yes or no about an item, with the chance that the person was after it and answered loosely. */
interface Observation {
  readonly item: number;
  readonly attribute: number;
  readonly yes: number;
  readonly weight: number;
  readonly wanted: boolean;
  readonly found: boolean;
}

interface Log extends LoggedConversation {
  readonly statements: readonly Statement[];
}

/** The expectation step: who was after what, and what kinds of people they were. */
async function observe(
  context: FittingContext,
  { merged, kinds: defaults }: Knowledge,
  logs: readonly Log[],
  { model, kinds, priorWeights }: { model: AnswerModel; kinds: Kinds; priorWeights: Float64Array },
): Promise<{ observations: Observation[]; kinds: Kinds }> {
  const { data, progress } = context;
  const posterior = new Posterior(merged, data, model);
  const prior = new Prior(context);
  const observations: Observation[] = [];
  let all = PRIOR.conversations;
  let loose = all * defaults.looseShare;
  let careful = (all - loose) * defaults.carefulShare;
  const note = ({ statements, accepted }: Log, item: number, mass: number): void => {
    const weight = mass * posterior.looseChance(item);
    all += mass;
    loose += weight;
    careful += (mass - weight) * posterior.carefulChance(item);
    for (const { option, answer, wanted } of statements) {
      if (typeof option !== "number" || answer === "unsure") continue;
      observations.push({
        item,
        attribute: option,
        yes: Number(answer === "yes"),
        weight,
        wanted,
        found: accepted !== undefined,
      });
    }
  };
  const step = Math.min(16, rowsPerCall(data.items.size));
  for (let start = 0; start < logs.length; start += step) {
    await progress("learning from conversations", start, logs.length);
    const batch = logs.slice(start, start + step);
    const priors = prior.chancesOfAll(
      batch.flatMap((log) => (log.accepted === undefined ? [log.person] : [])),
      priorWeights,
    );
    for (const log of batch) {
      const { person, events, accepted } = log;
      posterior.hear(log.statements, kinds);
      if (accepted !== undefined) {
        note(log, accepted, 1);
        continue;
      }
      const { offerable } = new Conversation(data, { person, deny: historyOf(data, person) }, events);
      posterior.weigh(offerable, priors.get(person) as Float32Array);
      const { items, masses } = beliefOf(posterior, GUESSES);
      for (const [j, item] of items.entries()) note(log, item, masses[j]);
    }
  }
  return { observations, kinds: { looseShare: loose / all, carefulShare: careful / (all - loose) } };
}

/** The maximisation step: a logistic regression on the terms, and then a bias for each attribute. */
async function fitAnswers(
  terms: AnswerTerms,
  observations: readonly Observation[],
  onPass: () => Promise<void>,
): Promise<AnswerFit> {
  // A want is always a yes, and so says nothing of how often people say yes.
  const asked = observations.filter(({ wanted, attribute }) => !wanted && !terms.exclusive[attribute]);
  const logOdds = (weights: Float64Array, { item, attribute }: Observation): number =>
    terms.logOdds(
      weights,
      item,
      attribute,
      terms.shareOf(item, attribute),
      pairIndex(terms.data.itemAttributes, item, attribute),
    );
  const units = unitWeights(ANSWER_TERMS.length);
  const counts = Float32Array.of(1, 1);
  const stride = Math.ceil(asked.length / MOST.answers);
  const choices = asked
    .filter((_, at) => at % stride === 0)
    .map((one): Choice => {
      const features = new Float32Array(2 * units.length);
      for (const [term, unit] of units.entries()) features[term] = logOdds(unit, one);
      return { features, chosen: Float32Array.of(one.weight * one.yes, one.weight * (1 - one.yes)), counts };
    });
  const weights = await fitSoftmax(choices, Object.values(ANSWER_WEIGHTS), RIDGE.weights, onPass);

  const offsets = asked.map((one) => logOdds(weights, one));
  const biases = new Float32Array(terms.exclusive.length);
  for (let pass = 0; pass < 8; pass++) {
    const slopes = biases.map((bias) => -RIDGE.biases * bias);
    const curvatures = biases.map(() => RIDGE.biases);
    for (const [at, { attribute, yes, weight }] of asked.entries()) {
      const chance = sigmoid(offsets[at] + biases[attribute]);
      slopes[attribute] += weight * (yes - chance);
      curvatures[attribute] += weight * chance * (1 - chance);
    }
    // Newton's steps are capped, since they overshoot where the chances are near 0 or 1.
    for (const one of biases.keys()) biases[one] += Math.max(-1, Math.min(1, slopes[one] / curvatures[one]));
  }
  return { weights, biases };
}

/** What people said of the items that they found, in the layout of `AnswerFit.heard`. */
function heardOf(observations: readonly Observation[], attributes: number): Float32Array {
  const rows = new Map<number, number[]>();
  for (const { item, attribute, yes, weight } of observations.filter(({ found, weight }) => found && weight > 0.05)) {
    const row = rows.get(item * attributes + attribute) ?? [item, attribute, 0, 0];
    rows.set(item * attributes + attribute, [item, attribute, row[2] + weight * yes, row[3] + weight]);
  }
  return Float32Array.from([...rows].sort(([a], [b]) => a - b).flatMap(([, row]) => row));
}

/** How often each attribute, and each field's ranges, got "unsure", drawn towards how often all did. */
function skipsOf({ merged }: Knowledge, logs: readonly Log[]): Required<Skips> {
  const asked = logs.flatMap(({ statements }) => statements.filter(({ wanted }) => !wanted));
  const usual = asked.filter(({ answer }) => answer === "unsure").length / Math.max(1, asked.length);
  const [attributes, fields] = [merged.attributes.size, merged.fields.length];
  const skipped = new Float32Array(attributes + fields).fill(PRIOR.questions * usual);
  const times = skipped.map(() => PRIOR.questions);
  for (const { option, answer } of asked) {
    const at = typeof option === "number" ? option : attributes + option.field;
    times[at]++;
    if (answer === "unsure") skipped[at]++;
  }
  const shares = skipped.map((count, at) => count / times[at]);
  return { attributes: shares.slice(0, attributes), fields: shares.slice(attributes) };
}

/** @param priorWeights the calibrated weights of the prior */
export async function learnFromLogs(
  context: FittingContext,
  knowledge: Knowledge,
  priorWeights: Float64Array,
): Promise<Learned> {
  const { terms, questions } = knowledge;
  const logs = (context.logs ?? [])
    .slice(-MOST.conversations)
    .map((log) => ({ ...log, statements: statementsOf(log, questions.canonical) }));
  let { fit, kinds } = learnedOf(knowledge);
  let observations: Observation[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ({ observations, kinds } = await observe(context, knowledge, logs, {
      model: new AnswerModel(terms, fit),
      kinds,
      priorWeights,
    }));
    fit = await fitAnswers(terms, observations, () => context.progress("fitting the answer model", round, ROUNDS));
  }
  const skips = skipsOf(knowledge, logs);
  const heard = heardOf(observations, terms.exclusive.length);
  const arrays: NamedArrays = {};
  for (const [name, values] of Object.entries({
    biases: fit.biases,
    heard,
    skips: skips.attributes,
    rangeSkips: skips.fields,
  })) {
    if (values?.length) arrays[name] = { shape: [values.length], values };
  }
  const weights = Object.fromEntries(ANSWER_TERMS.map((term, at) => [term, fit.weights[at]]));
  return { values: { ...weights, ...kinds, conversations: logs.length }, arrays };
}

/** What `learnFromLogs` saved, and the defaults where it did not run. */
export function learnedOf(
  { kinds }: Knowledge,
  learned?: Learned,
): { fit: AnswerFit; kinds: Kinds; skips: Skips; logged: number } {
  const values: Learned["values"] & Kinds = { ...ANSWER_WEIGHTS, ...kinds, ...learned?.values };
  const { biases, heard, skips, rangeSkips } = learned?.arrays ?? {};
  const { conversations = 0 } = values;
  return {
    fit: {
      weights: Float64Array.from(ANSWER_TERMS, (term) => values[term]),
      biases: biases?.values,
      heard: heard?.values,
    },
    kinds: { looseShare: values.looseShare, carefulShare: values.carefulShare },
    skips: { attributes: skips?.values, fields: rangeSkips?.values },
    logged: conversations / (conversations + PRIOR.conversations),
  };
}
