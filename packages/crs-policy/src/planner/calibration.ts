import { degreeOf, type Random, rowOf } from "@socialrec/graph-data";
import { type Choice, fitSoftmax } from "@socialrec/tensor";
import { Bitset } from "../bitset";
import { bestItems, rowsPerCall } from "../lists";
import type { FittingContext, Learned } from "../policy";
import { Prior, type Taste, TERMS, UNCALIBRATED, unitWeights } from "./prior";

/** So few weights need no more than a sample: of the users, and of each one's lower-scoring items. */
const SAMPLE = { users: 1000, bestItems: 100, otherItems: 400 };
/** Each user costs a pass over the catalogue, so a very large one gets fewer of them. */
const BOUND = { usersTimesItems: 3e7, fewestUsers: 100 };
const RIDGE = 1;
const UNITS = unitWeights(TERMS.length);

/** One user's validation items as a choice among the offerable ones. */
function choiceOf(prior: Prior, taste: Taste, offerable: Bitset, wanted: Int32Array, random: Random): Choice {
  const targets = offerable.among(wanted);
  const exact = Bitset.empty(taste.scores.length);
  const best = bestItems(offerable.toArray(), taste.scores, SAMPLE.bestItems, random.uint32());
  for (const item of [...best, ...targets.toArray(), ...offerable.among(taste.owned).toArray()]) exact.add(item);
  const items = Array.from(exact.toArray());
  const others = offerable.without(items).toArray();
  const stride = Math.max(1, others.length / SAMPLE.otherItems);
  for (let at = 0; at < others.length; at += stride) {
    items.push(others[Math.min(others.length - 1, Math.floor(at + random.float() * stride))]);
  }
  const features = new Float32Array(items.length * TERMS.length);
  for (const [term, unit] of UNITS.entries()) {
    const values = prior.logits(taste, unit);
    for (let row = 0; row < items.length; row++) features[row * TERMS.length + term] = values[items[row]];
  }
  return {
    features,
    chosen: Float32Array.from(items, (item) => Number(targets.has(item))),
    counts: new Float32Array(items.length).fill(stride).fill(1, 0, exact.size),
  };
}

/** The weights of the prior's terms under which the validation pairs are most likely. */
export async function calibrate(context: FittingContext): Promise<Learned> {
  const { data, valid, random, progress } = context;
  const prior = new Prior(context);
  const affordable = Math.max(BOUND.fewestUsers, BOUND.usersTimesItems / data.items.size);
  const users = Array.from(random.permutation(data.users.size))
    .filter((user) => degreeOf(valid.pairs, user) > 0)
    .slice(0, Math.min(SAMPLE.users, affordable));
  const choices: Choice[] = [];
  const step = Math.min(32, rowsPerCall(data.items.size));
  for (let start = 0; start < users.length; start += step) {
    await progress("scoring for the planner", start, users.length);
    prior.forEachTaste(users.slice(start, start + step), (taste, user) => {
      const offerable = Bitset.of(data.available).without(rowOf(data.disliked, user));
      if (offerable.size > 0) choices.push(choiceOf(prior, taste, offerable, rowOf(valid.pairs, user), random));
    });
  }
  const weights = await fitSoftmax(choices, Object.values(UNCALIBRATED), RIDGE, (done, most) =>
    progress("calibrating the planner", done, most),
  );
  return { values: Object.fromEntries(TERMS.map((term, at) => [term, weights[at]])), arrays: {} };
}
