import { drawOutsideRow, Random, type Relation } from "@socialrec/graph-data";
import type { DescentStage } from "@socialrec/tensor";
import { historyOf } from "../../catalogue";
import type { Conversation } from "../../conversation";
import { answersIn } from "../../events";
import type { Factorization } from "../../scorer";
import type { Reflection, ReflectionOptions } from "../actions";
import { addRow, personVector } from "../factorization";

const BATCH = 32;
/** A pass over a long history stops after this many batches, so that a turn takes a bounded time. */
const MOST_BATCHES = 4;

/**
 * The pairs for one rejected list, in whole batches. In each pass the positives are the person's items and as many
 * random ones, repeated to fill a batch and shuffled. Each meets one of the rejected items or of as many random ones.
 * @param own one row: the person's items
 */
function pairsFor(own: Relation, rejected: readonly number[], passes: number, random: Random): Int32Array {
  const stranger = (): number => drawOutsideRow(own, 0, random);
  const owned = own.indices.length;
  const places = new Int32Array(2 * owned * (Math.floor(BATCH / (2 * owned)) + 1)).map((_, at) => at % (2 * owned));
  const perPass = BATCH * Math.min(MOST_BATCHES, Math.floor(places.length / BATCH));
  const pairs = new Int32Array(2 * passes * perPass);
  const strangers = new Int32Array(owned);
  for (let pass = 0, at = 0; pass < passes; pass++) {
    const negatives = rejected.concat(rejected.map(stranger));
    strangers.fill(-1);
    for (let taken = 0; taken < perPass; taken++) {
      // A shuffle, carried only as far as it is read.
      const other = taken + random.int(places.length - taken);
      const place = places[other];
      places[other] = places[taken];
      places[taken] = place;
      if (place >= owned && strangers[place - owned] < 0) strangers[place - owned] = stranger();
      pairs[at++] = place < owned ? own.indices[place] : strangers[place - owned];
      pairs[at++] = random.pick(negatives);
    }
  }
  return pairs;
}

/** EAR's reflection in full: SGD on every vector of a copy of the factorisation machine. */
export function retraining(model: Factorization, { reflectionSteps, reflectionRate }: ReflectionOptions): Reflection {
  // The pairs of each conversation's rejections, by their place among its events. A replay would draw the same.
  const drawn = new WeakMap<Conversation, Int32Array[]>();
  return {
    items: model.items,
    readsEveryScore: false,
    plan(conversation) {
      const { data, person, events, acceptedAttributes } = conversation;
      const indices = historyOf(data, person).toSorted();
      if (indices.length === 0 || indices.length === data.items.size) return undefined;
      const own = { rows: 1, columns: data.items.size, offsets: Int32Array.of(0, indices.length), indices };
      const pairs = drawn.get(conversation) ?? [];
      drawn.set(conversation, pairs);

      const query = personVector(model, person);
      // A yes counts from the turn on which it was given, unless it has been taken back since.
      const ahead = new Set(acceptedAttributes);
      const stages: DescentStage[] = [];
      for (const [at, event] of events.entries()) {
        if (event.type !== "reject") {
          for (const [option, answer] of answersIn(event)) {
            if (typeof option === "number" && answer === "yes" && ahead.delete(option))
              addRow(query, model.attributes, option);
          }
        } else if (event.items.length > 0) {
          pairs[at] ??= pairsFor(own, event.items, reflectionSteps, new Random(indices[0], at, event.items[0]));
          // The person's vector and each accepted attribute's have the same gradient, and the query is their sum.
          const vectors = 1 + acceptedAttributes.length - ahead.size;
          stages.push({ query: query.slice(), pairs: pairs[at], shiftRate: vectors * reflectionRate });
        }
      }
      return { stages, batch: BATCH, rowRate: reflectionRate, query };
    },
  };
}
