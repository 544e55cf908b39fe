import { type HeldOut, hasPair, Random, type TrainingData } from "@socialrec/graph-data";
import { Conversation } from "./conversation";
import { forEachRow, rowsPerCall } from "./lists";
import { type Protocol, protocolOf } from "./protocol";
import { maxEntropy } from "./published/max-entropy";
import type { Scorer } from "./scorer";
import { goalsOf, play } from "./simulate";
import type { Goal } from "./simulated-user";

/** A conversation stopped part of the way, with the item that its user is after. */
export interface CutState {
  readonly conversation: Conversation;
  readonly target: number;
}

export interface CutOptions extends Partial<Protocol> {
  readonly seed?: number;
  /** Cuts the conversations of a seeded sample of this many pairs. */
  readonly limit?: number;
}

/**
 * Max Entropy's conversation for each held-out pair, cut before a seeded one of its turns.
 * Its lists are in random order, so the states are the same for every model.
 */
export function cutStates(data: TrainingData, heldOut: HeldOut, options: CutOptions = {}): CutState[] {
  return cutStatesOf(data, goalsOf(heldOut, options.seed ?? 0, options.limit), options);
}

/** The same for chosen pairs. A pair's state does not depend on the others. */
export function cutStatesOf(
  data: TrainingData,
  goals: readonly Goal[],
  options: Omit<CutOptions, "limit"> = {},
): CutState[] {
  const { seed = 0 } = options;
  const protocol = protocolOf(options);
  const ties = new Float32Array(data.items.size);
  const policy = maxEntropy.create({ data, scorer: { scoreItems: () => ties } }, maxEntropy.options.parse({}));
  return goals.map((goal) => {
    const [{ events, success }] = play(data, policy, [goal], protocol, seed);
    const opening = events.filter(({ type }) => type === "want").length;
    const turns = events.length - opening + Number(success);
    const before = events.slice(0, opening + new Random(seed, "cut", goal.user, goal.target).int(turns));
    return {
      conversation: new Conversation(data, { ...protocol, seed, person: goal.user }, before),
      target: goal.target,
    };
  });
}

/** Compares scores that should be high with scores that should be low, as `auc` of `@socialrec/eval` does. */
export type Contrast = (positives: Float32Array, negatives: Float32Array, state: CutState) => number;

function contrastEach(
  states: readonly CutState[],
  width: number,
  score: (conversations: Conversation[]) => Float32Array,
  sides: (state: CutState) => readonly [Int32Array, Int32Array],
  contrast: Contrast,
): number[] {
  const results: number[] = [];
  const scoreBatch = (batch: readonly CutState[]): Float32Array => score(batch.map((state) => state.conversation));
  forEachRow(states, width, scoreBatch, (scores, state) => {
    const [positives, negatives] = sides(state).map((side) => {
      const picked = new Float32Array(side.length);
      for (let i = 0; i < side.length; i++) picked[i] = scores[side[i]];
      return picked;
    });
    if (positives.length > 0 && negatives.length > 0) results.push(contrast(positives, negatives, state));
  });
  return results;
}

/** For each state that has other candidates, the target against them. */
export function contrastItems(scorer: Scorer, states: readonly CutState[], contrast: Contrast): number[] {
  const width = states[0]?.conversation.data.items.size ?? 0;
  const sides = ({ conversation, target }: CutState): [Int32Array, Int32Array] => [
    Int32Array.of(target),
    conversation.candidates.without([target]).toArray(),
  ];
  if (!scorer.scoreCandidates) return contrastEach(states, width, scorer.scoreItems.bind(scorer), sides, contrast);
  const results: number[] = [];
  for (let start = 0; start < states.length; start += rowsPerCall(width)) {
    const batch = states.slice(start, start + rowsPerCall(width));
    const conversations = batch.map((state) => state.conversation);
    const lists = batch.map(sides).map(([target, rivals]) => {
      const list = new Int32Array(1 + rivals.length);
      list.set(target);
      list.set(rivals, 1);
      return list;
    });
    let scores = scorer.scoreCandidates(conversations, lists);
    for (const [index, { length }] of lists.entries()) {
      if (length > 1) results.push(contrast(scores.subarray(0, 1), scores.subarray(1, length), batch[index]));
      scores = scores.subarray(length);
    }
  }
  return results;
}

/**
 * Among the attributes not yet asked about, the target's against those it lacks, for each state that has both.
 * Empty if the scorer does not score attributes.
 */
export function contrastAttributes(scorer: Scorer, states: readonly CutState[], contrast: Contrast): number[] {
  if (!scorer.scoreAttributes || states.length === 0) return [];
  const { attributes, itemAttributes } = states[0].conversation.data;
  const all = Int32Array.from(attributes.ids.keys());
  return contrastEach(
    states,
    attributes.size,
    scorer.scoreAttributes.bind(scorer),
    ({ conversation, target }) => {
      const unasked = all.filter((attribute) => !conversation.answers.has(attribute));
      const side = (has: boolean): Int32Array => unasked.filter((one) => hasPair(itemAttributes, target, one) === has);
      return [side(true), side(false)];
    },
    contrast,
  );
}
