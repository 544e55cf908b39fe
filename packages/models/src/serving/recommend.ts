import type { Recommender } from "@socialrec/algorithms";
import { inPieces, inRunsOf, peopleAtOnce, type Task, topLists } from "@socialrec/algorithms";
import {
  type Dataset,
  hasPair,
  type Id,
  InputError,
  type Person,
  type Relation,
  rowOf,
  type TrainingData,
} from "@socialrec/graph-data";
import { compressRows, type TopLists, topK } from "@socialrec/tensor";
import { checkCall } from "../calls";
import type { Serving } from "../run/contents";
import { hiddenFrom, hiddenPairs, indicesOf, type Named, resolve, type Who } from "./people";

export interface ItemFilter {
  /** Only these items may be offered. */
  readonly allow?: readonly Id[];
  /** These items are never offered. */
  readonly deny?: readonly Id[];
  /** Only items that have every one of these attributes. */
  readonly attributes?: readonly Id[];
}

export interface RecommendOptions extends ItemFilter {
  /** The length of a list, 10 by default. It is shorter when fewer items may be offered. */
  readonly k?: number;
  /** Lets items that the person already has come back. Disliked items never do. */
  readonly repeat?: boolean;
}

export interface Recommendation extends Named {
  readonly score: number;
}

export function listLength(k = 10): number {
  if (Number.isInteger(k) && k >= 1) return k;
  throw new InputError(`k must be a whole number of at least 1, not ${k}.`);
}

/** The items that are unavailable or that the filter rules out. */
export function filteredOut(data: TrainingData, { allow, deny, attributes }: ItemFilter): number[] {
  const allowed = allow === undefined ? undefined : new Set(indicesOf(data.items, allow));
  const denied = new Set(indicesOf(data.items, deny));
  const required = indicesOf(data.attributes, attributes);
  const out: number[] = [];
  for (let item = 0; item < data.items.size; item++) {
    const listed = data.available[item] === 1 && !denied.has(item) && (allowed?.has(item) ?? true);
    if (!listed || required.some((attribute) => !hasPair(data.itemAttributes, item, attribute))) out.push(item);
  }
  return out;
}

/** The k best indices, less those that are hidden. */
export function bestOf(scores: Float32Array, k: number): number[] {
  return Array.from(topK(scores, Math.min(k, scores.length))).filter((at) => scores[at] > Number.NEGATIVE_INFINITY);
}

interface ListsJob {
  readonly model: Recommender;
  readonly data: TrainingData;
  readonly people: Int32Array | readonly Person[];
  /** Row `firstRow + i` of each holds items that must not be offered to person i. */
  readonly hidden: readonly Relation[];
  readonly firstRow: number;
  readonly forAll: Int32Array;
  readonly k: number;
}

export const listsTask: Task<ListsJob, TopLists> = {
  name: "lists",
  open({ model, data, people, hidden, firstRow, ...wanted }) {
    const items = hidden[0].columns;
    return inRunsOf(peopleAtOnce(model, items, wanted.k), people.length, (start, end) => {
      const forRow = (row: number): Int32Array[] => hidden.map((pairs) => rowOf(pairs, firstRow + start + row));
      return topLists(model, data, Array.from(people.slice(start, end)), { ...wanted, forRow });
    });
  },
};

/** Places in one job. Other threads can run no further ahead of a slow reader than this. */
const PLACES_AT_ONCE = 2 ** 21;

function wantedBy({ training }: Dataset, options: RecommendOptions): Pick<ListsJob, "k" | "forAll"> {
  checkCall("recommend", options);
  const k = Math.min(listLength(options.k), training.items.size);
  return { k, forAll: Int32Array.from(filteredOut(training, options)) };
}

function namedList(
  { items, itemNames }: TrainingData,
  { k, indices, scores }: TopLists,
  row: number,
): Recommendation[] {
  const list: Recommendation[] = [];
  for (let at = row * k; at < (row + 1) * k && indices[at] >= 0; at++) {
    list.push({ id: items.ids[indices[at]], name: itemNames[indices[at]], score: scores[at] });
  }
  return list;
}

export function listsFor(
  { model, data }: Serving,
  dataset: Dataset,
  who: readonly Who[],
  options: RecommendOptions,
): Recommendation[][] {
  const wanted = wantedBy(dataset, options);
  if (!Array.isArray(who)) throw new InputError(`Expected a list of people, but got ${String(who)}.`);
  const resolved = who.map((someone) => resolve(dataset, data, someone));
  const rows = resolved.map((one) => hiddenFrom(one, options.repeat).flatMap((items) => Array.from(items)));
  const hidden = [{ rows: rows.length, ...compressRows(rows, dataset.training.items.size) }];
  const people = resolved.map(({ person }) => person);
  const named: Recommendation[][] = [];
  for (const lists of inPieces(listsTask, { model, data, people, hidden, firstRow: 0, ...wanted })) {
    for (let row = 0; row * lists.k < lists.indices.length; row++) named.push(namedList(dataset.training, lists, row));
  }
  return named;
}

/** Every user's id and list, made as they are read. The options are checked at once, before the first is asked for. */
export function everyonesLists(
  { model, data }: Serving,
  dataset: Dataset,
  options: RecommendOptions,
): Generator<[string, Recommendation[]]> {
  const wanted = wantedBy(dataset, options);
  const hidden = hiddenPairs(dataset, options.repeat);
  const { ids } = dataset.training.users;
  function* generate(): Generator<[string, Recommendation[]]> {
    for (let user = 0; user < ids.length; ) {
      const firstRow = user;
      const count = Math.min(ids.length - user, Math.ceil(PLACES_AT_ONCE / wanted.k));
      const people = new Int32Array(count).map((_, row) => firstRow + row);
      for (const lists of inPieces(listsTask, { model, data, people, hidden, firstRow, ...wanted })) {
        for (let row = 0; row * lists.k < lists.indices.length; row++)
          yield [ids[user++], namedList(dataset.training, lists, row)];
      }
    }
  }
  return generate();
}
