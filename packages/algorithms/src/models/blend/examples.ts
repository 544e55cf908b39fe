// What the weights are fitted on: for each of some validation users, the signals of the items they went on to choose
// and of a weighted sample of the rest, so that memory does not grow with the catalogue.
import {
  degreeOf,
  extendQuery,
  GUEST,
  isPerson,
  type Period,
  queryOf,
  type Random,
  rowOf,
} from "@socialrec/graph-data";
import { peek, tf, topK } from "@socialrec/tensor";
import type { TuningContext } from "../../model";
import { type Occasion, occasionsOf } from "../../time/occasions";
import type { InteractionGraph, Profile } from "./graph";
import type { Weights } from "./network";
import { readEach } from "./scan";
import type { SignalSet } from "./signal-set";

/** Each user costs a pass over the catalogue, so a very large one gets fewer of them. */
const USERS = { most: 10_000, fewest: 2000, timesItems: 3e8 };
/** Occasions to learn from, as shares of `USERS`. An order also gives a cart, and a log's rows are far from independent. */
const IN_ORDER = { carts: 0.5, time: 0.3, user: 1 };
/** One very active user must not decide the weights. */
const MOST_CHOSEN = 100;
/** Nor one large order. */
const MOST_IN_ORDER = 10;
const LARGEST_CART = 5;
/** About how many orders are also played as a guest's. */
const GUESTS = 400;
/** A person's head: their best items by the starting weights. All of it is in their sample. */
const HEAD = 80;
const SAMPLED = { inAll: 1_500_000, fewest: 150, most: 500 };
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
  /** For each item of `open`, whether it is in the head. */
  readonly head: readonly boolean[];
  /** Items that they have, and how many of those they chose again. */
  readonly owned: Sample;
  readonly repeats: number;
}

/** Someone to learn from, and what they chose. */
interface Chooser extends Profile {
  /** What could not be chosen for the first time. */
  readonly had: ArrayLike<number> & Iterable<number>;
  /** Their items that `owned` is added to. */
  readonly owned: Int32Array;
  readonly wanted: Int32Array;
}

interface Choosers {
  /** About how many. */
  readonly count: number;
  readonly groups: Iterable<Chooser[]>;
  readonly mostChosen: number;
}

function sampleOf(indices: Int32Array, most: number, random: Random): Int32Array {
  return indices.length <= most ? indices : random.shuffle(indices.slice()).slice(0, most).sort();
}

/** The user cut down to a few items and friends, so that the network learns about newcomers, whom validation lacks. */
function asNewcomer(user: Chooser, graph: InteractionGraph, random: Random, inOrder = false): Chooser {
  const some = (): number => random.int(2) * (1 + random.int(NEWCOMERS.knows));
  const friends = sampleOf(user.friends, some(), random);
  const items = inOrder
    ? [...user.recent().fading.keys()].slice(0, some()).reverse()
    : sampleOf(user.items, some(), random);
  const profile = graph.profileOf(extendQuery(GUEST, { items, friends }));
  return { ...user, ...profile, user: user.user, owned: profile.items };
}

function withNewcomers(users: readonly Chooser[], graph: InteractionGraph, random: Random, inOrder = false): Chooser[] {
  const newcomers = users.filter((_, at) => (at + 1) % NEWCOMERS.every === 0);
  return [...users, ...newcomers.map((user) => asNewcomer(user, graph, random, inOrder))];
}

/** Validation users with all their validation items, where those are in no order. */
function usersAtRandom({ graph }: SignalSet, most: number, { data, valid, random }: TuningContext): Choosers {
  const eligible = random.permutation(data.users.size).filter((user) => degreeOf(valid.pairs, user) > 0);
  const users = Array.from(eligible.subarray(0, most), (user) => {
    const had = rowOf(data.train, user);
    return { ...graph.profileOf(queryOf(data, user)), had, owned: had, wanted: rowOf(valid.pairs, user) };
  });
  const people = withNewcomers(users, graph, random);
  return { count: people.length, groups: [people], mostChosen: MOST_CHOSEN };
}

/** A visitor who holds at most some of an order's items, and goes on to the others. With none, a guest. */
function visitorOf({ chosen, repeated }: Occasion, held: number, signalSet: SignalSet, random: Random): Chooser {
  const items = random.shuffle([...chosen, ...repeated]);
  const had = items.splice(0, held > 0 ? 1 + random.int(Math.min(held, items.length - 1)) : 0);
  const [profile] = signalSet.profilesOf([extendQuery(GUEST, { items: had })]);
  return { ...profile, had, owned: new Int32Array(0), wanted: Int32Array.from(items) };
}

/** People at the moments of their validation choices, with the signals as they were then. */
function usersInOrder(
  signalSet: SignalSet,
  most: number,
  period: Period,
  { data, valid, random }: TuningContext,
): Choosers {
  const { graph, observe } = signalSet;
  const carts = graph.inOrders && period.by === "time";
  const { count, batches } = occasionsOf(valid, period, {
    data,
    random,
    most: Math.floor(most * IN_ORDER[carts ? "carts" : period.by]),
    observe,
    anonymous: carts,
  });
  // Few orders may be someone's first, and none is a cart, so orders are also played as such.
  const visitorsAt = (occasion: Occasion): Chooser[] => {
    const isCart = carts && occasion.chosen.length + occasion.repeated.length > 1;
    const held = [...(isCart ? [LARGEST_CART] : []), ...(random.float() * count < GUESTS ? [0] : [])];
    return held.map((size) => visitorOf(occasion, size, signalSet, random));
  };
  function* groups(): Generator<Chooser[]> {
    for (const batch of batches) {
      const known = batch.filter(({ user, chosen }) => chosen.length > 0 && isPerson(data.users.ids[user]));
      const users = signalSet.profilesOf(known.map(({ query }) => query)).map((profile, at) => {
        const {
          query: {
            history: { owned, disliked },
          },
          chosen,
          repeated,
        } = known[at];
        return { ...profile, had: [...owned, ...disliked], owned, wanted: Int32Array.of(...chosen, ...repeated) };
      });
      if (period.by === "user") yield withNewcomers(users, graph, random, true);
      else yield [...users, ...batch.flatMap(visitorsAt)];
    }
  }
  return { count: carts ? 2 * count + GUESTS : count, groups: groups(), mostChosen: MOST_IN_ORDER };
}

/**
 * Systematic sampling of about `size` items with a finite logit: half by their softmax, which takes in the top of the
 * list, and half evenly. Each is counted 1 / (its chance of being drawn) times.
 */
function draw(logits: Float32Array, size: number, random: Random): { items: number[]; counts: number[] } {
  const [items, counts]: number[][] = [[], []];
  const [half, even] = [size / 2, size >= logits.length ? Infinity : 1 / logits.length];
  tf.tidy(() => {
    const shares = peek(tf.softmax(tf.tensor1d(logits)));
    for (let item = 0, due = random.float(); item < logits.length; item++) {
      if (logits[item] === Number.NEGATIVE_INFINITY) continue;
      const chance = Math.min(1, half * (shares[item] + even));
      due -= chance;
      if (due >= 0) continue;
      due++;
      items.push(item);
      counts.push(1 / chance);
    }
  });
  return { items, counts };
}

/** @param guide weights that say roughly which items are likely */
export async function gatherExamples(signalSet: SignalSet, guide: Weights, context: TuningContext): Promise<Example[]> {
  const {
    data,
    valid: { period },
    random,
    progress,
  } = context;
  const most = Math.max(USERS.fewest, Math.min(USERS.most, USERS.timesItems / data.items.size));
  const { count, groups, mostChosen } = period
    ? usersInOrder(signalSet, most, period, context)
    : usersAtRandom(signalSet, most, context);
  const size = Math.max(SAMPLED.fewest, Math.min(SAMPLED.most, SAMPLED.inAll / count));

  const examples: Example[] = [];
  for (const { person, logits, inputsOf } of readEach(signalSet, groups, guide)) {
    const { had, owned: own, wanted } = person;
    for (const item of had) logits[item] = Number.NEGATIVE_INFINITY;
    const fresh = wanted.filter((item) => logits[item] > Number.NEGATIVE_INFINITY);
    const chosen = sampleOf(fresh, mostChosen, random);
    const head = new Set(topK(logits, HEAD));
    const certain = [...new Set([...chosen, ...head])];
    for (const item of certain) logits[item] = Number.NEGATIVE_INFINITY;
    const rest = draw(logits, size, random);
    const owned = sampleOf(own, MOST_CHOSEN, random);
    const sample = (items: number[], counts: number[]): Sample => ({
      table: inputsOf(items),
      counts: Float32Array.from(counts),
    });
    examples.push({
      open: sample([...certain, ...rest.items], [...certain.map(() => 1), ...rest.counts]),
      head: [...certain, ...rest.items].map((item) => head.has(item)),
      chosen: chosen.length,
      owned: sample(
        [...owned],
        Array.from(owned, () => own.length / owned.length),
      ),
      repeats: wanted.length - fresh.length,
    });
    await progress("reading signals", Math.min(count, examples.length - 1), count);
  }
  return examples.filter(({ chosen }) => chosen > 0);
}
