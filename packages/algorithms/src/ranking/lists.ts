import { type Person, type Query, queryOf, type TrainingData } from "@socialrec/graph-data";
import { emptyLists, exclude, fillList, type TopLists } from "@socialrec/tensor";
import type { Recommender, Wanted } from "../model";

export type Ranker = Pick<Recommender, "scoreItems" | "topItems" | "approximate">;

/** Below this many people at once, building a model's index costs more than it can save. */
const FEWEST_FOR_INDEX = 16;
/** The entries that one batch holds: 16 MB of them. */
const ENTRIES = 2 ** 22;

/** At least 16, since with fewer rows a matrix product is limited by memory bandwidth. */
function scoreRowsAtOnce(items: number): number {
  return Math.max(16, Math.min(128, Math.floor(ENTRIES / items)));
}

/** How many people to ask `topLists` about at once. An index takes a bit for each item, and two entries for each place. */
export function peopleAtOnce(model: Ranker, items: number, k: number): number {
  if (!model.topItems) return scoreRowsAtOnce(items);
  return Math.max(FEWEST_FOR_INDEX, Math.min(256, Math.floor(ENTRIES / (items / 32 + 2 * k))));
}

/**
 * Each person's best items, the lower index first among equal scores.
 * @param data what the model was trained on
 * @param wanted the length of a list, and the items to leave out
 */
export function topLists(model: Ranker, data: TrainingData, people: readonly Person[], wanted: Wanted): TopLists {
  const queries = people.map((person) => queryOf(data, person));
  if (model.topItems && (model.approximate || queries.length >= FEWEST_FOR_INDEX))
    return model.topItems(queries, wanted);
  const [{ k }, items] = [wanted, data.items.size];
  const lists = emptyLists(people.length, k);
  const step = scoreRowsAtOnce(items);
  for (let first = 0; first < people.length; first += step) {
    const batch = queries.slice(first, first + step);
    const hide = (row: number, scores: Float32Array): void => exclude(scores, wanted, first + row);
    const scores = model.scoreItems(batch, { k, hide });
    for (let row = 0; row < batch.length; row++) {
      const own = scores.subarray(row * items, (row + 1) * items);
      hide(row, own);
      fillList(lists, first + row, own);
    }
  }
  return lists;
}

/** The same lists, where each person is ranked by one of two models. */
export function topListsByEither(
  rankerOf: (query: Query) => Ranker,
  data: TrainingData,
  people: readonly Query[],
  wanted: Wanted,
): TopLists {
  const { k } = wanted;
  const rankers = people.map(rankerOf);
  const lists = emptyLists(people.length, k);
  for (const ranker of new Set(rankers)) {
    const rows = [...people.keys()].filter((row) => rankers[row] === ranker);
    const theirs = rows.map((row) => people[row]);
    const part = topLists(ranker, data, theirs, { ...wanted, forRow: (at) => wanted.forRow?.(rows[at]) ?? [] });
    if (rows.length === people.length) return part;
    for (const [at, row] of rows.entries()) {
      lists.indices.set(part.indices.subarray(at * k, (at + 1) * k), row * k);
      lists.scores.set(part.scores.subarray(at * k, (at + 1) * k), row * k);
    }
  }
  return lists;
}
