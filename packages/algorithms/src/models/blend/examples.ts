// What the weights are fitted on: for each of some validation users, the signals of the items they went on to choose
// and of a weighted sample of the rest, so that memory does not grow with the catalogue.
import { degreeOf, extendQuery, GUEST, queryOf, type Random, rowOf } from "@socialrec/graph-data";
import type { TuningContext } from "../../model";
import type { InteractionGraph, Profile } from "./graph";
import type { Weights } from "./network";
import { readEach } from "./scan";
import type { SignalSet } from "./signal-set";

/** Each user costs a pass over the catalogue, so a very large one gets fewer of them. */
const USERS = { most: 10_000, fewest: 2000, timesItems: 3e8 };
/** One very active user must not decide the weights. */
const MOST_CHOSEN = 100;
const SAMPLED = { inAll: 2_000_000, fewest: 200, most: 600 };
/** One user in this many also plays a newcomer, with at most this many items and friends. */
const NEWCOMERS = { every: 8, knows: 5 };

export interface Sample {
  /** [inputs, items of the sample]. */
  readonly table: Float32Array;
  /** How many items of the catalogue each stands for. */
  readonly counts: Float32Array;
}

export interface Example {
  /** Items that the person does not have. The chosen ones come first. */
  readonly open: Sample;
  readonly chosen: number;
  /** Items that they have, and how many of those they chose again. */
  readonly owned: Sample;
  readonly repeats: number;
}

type User = Profile & { readonly user: number };

function sampleOf(indices: Int32Array, most: number, random: Random): Int32Array {
  return indices.length <= most ? indices : random.shuffle(indices.slice()).slice(0, most).sort();
}

/** The user cut down to a few items and friends, so that the network learns about newcomers, whom validation lacks. */
function asNewcomer({ user, items, friends }: User, graph: InteractionGraph, random: Random): User {
  const few = (indices: Int32Array): Int32Array =>
    sampleOf(indices, random.int(2) * (1 + random.int(NEWCOMERS.knows)), random);
  const known = few(friends);
  return { ...graph.profileOf(extendQuery(GUEST, { items: few(items), friends: known })), user };
}

/**
 * Systematic sampling of about `size` items with a finite logit: half by their softmax, which takes in the head of the
 * list, and half evenly. Each is counted 1 / (its chance of being drawn) times.
 */
function draw(logits: Float32Array, size: number, random: Random): { items: number[]; counts: number[] } {
  let [peak, total] = [Number.NEGATIVE_INFINITY, 0];
  for (let item = 0; item < logits.length; item++) if (logits[item] > peak) peak = logits[item];
  const shares = new Float32Array(logits.length);
  for (let item = 0; item < logits.length; item++) {
    shares[item] = Math.exp(logits[item] - peak);
    total += shares[item];
  }
  const [items, counts]: number[][] = [[], []];
  for (let item = 0, due = random.float(); item < logits.length; item++) {
    if (logits[item] === Number.NEGATIVE_INFINITY) continue;
    const chance = size >= logits.length ? 1 : Math.min(1, (size / 2) * (shares[item] / total + 1 / logits.length));
    due -= chance;
    if (due >= 0) continue;
    due++;
    items.push(item);
    counts.push(1 / chance);
  }
  return { items, counts };
}

/** @param guide weights that say roughly which items are likely */
export async function gatherExamples(signalSet: SignalSet, guide: Weights, context: TuningContext): Promise<Example[]> {
  const { data, valid, random, progress } = context;
  const eligible = random.permutation(data.users.size).filter((user) => degreeOf(valid.pairs, user) > 0);
  const count = Math.max(USERS.fewest, Math.min(USERS.most, USERS.timesItems / data.items.size));
  const users = Array.from(eligible.subarray(0, count), (user) => ({
    ...signalSet.graph.profileOf(queryOf(data, user)),
    user,
  }));
  const newcomers = users.filter((_, at) => (at + 1) % NEWCOMERS.every === 0);
  const people = [...users, ...newcomers.map((user) => asNewcomer(user, signalSet.graph, random))];
  const size = Math.max(SAMPLED.fewest, Math.min(SAMPLED.most, SAMPLED.inAll / people.length));

  const examples: Example[] = [];
  for (const { position, logits, inputsOf } of readEach(signalSet, people, guide)) {
    const { user, items: own } = people[position];
    const [had, wanted] = [rowOf(data.train, user), rowOf(valid.pairs, user)];
    for (const item of had) logits[item] = Number.NEGATIVE_INFINITY;
    const fresh = wanted.filter((item) => logits[item] > Number.NEGATIVE_INFINITY);
    const chosen = sampleOf(fresh, MOST_CHOSEN, random);
    for (const item of chosen) logits[item] = Number.NEGATIVE_INFINITY;
    const rest = draw(logits, size, random);
    const owned = sampleOf(own, MOST_CHOSEN, random);
    const sample = (items: number[], counts: number[]): Sample => ({
      table: inputsOf(items),
      counts: Float32Array.from(counts),
    });
    examples.push({
      open: sample([...chosen, ...rest.items], [...Array.from(chosen, () => 1), ...rest.counts]),
      chosen: chosen.length,
      owned: sample(
        [...owned],
        Array.from(owned, () => own.length / owned.length),
      ),
      repeats: wanted.length - fresh.length,
    });
    await progress("reading signals", position, people.length);
  }
  return examples.filter(({ chosen }) => chosen > 0);
}
