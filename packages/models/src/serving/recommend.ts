import { type Dataset, hasPair, type Id, InputError, type TrainingData } from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";
import { checkCall } from "../calls";
import { hideItems, scoreRows } from "../ranking/batches";
import { hiddenFrom, indicesOf, type Named, namedItem, type Resolved } from "./people";
import type { ServedModel } from "./stand-in";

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

/** People whose ids are resolved at once, which bounds the memory of a list for every user. */
const PEOPLE_AT_ONCE = 1024;

/** One list for each person, scored in batches. The options are checked at once, before the first list is asked for. */
export function lists<Someone>(
  model: ServedModel,
  dataset: Dataset,
  people: readonly Someone[],
  resolve: (someone: Someone) => Resolved,
  options: RecommendOptions,
): Generator<[Someone, Recommendation[]]> {
  checkCall("recommend", options);
  if (!Array.isArray(people)) throw new InputError(`Expected a list of people, but got ${String(people)}.`);
  const k = listLength(options.k);
  const out = filteredOut(dataset.training, options);
  function* generate(): Generator<[Someone, Recommendation[]]> {
    for (let start = 0; start < people.length; start += PEOPLE_AT_ONCE) {
      const group = people.slice(start, start + PEOPLE_AT_ONCE).map(resolve);
      const hide = (position: number, scores: Float32Array): void => {
        for (const items of [out, ...hiddenFrom(group[position], options.repeat)]) hideItems(scores, items);
      };
      const persons = group.map(({ person }) => person);
      for (const [position, scores] of scoreRows(model, persons, {
        items: dataset.training.items.size,
        k,
        hide,
        repeat: options.repeat,
      })) {
        const list = bestOf(scores, k).map((item) => ({ ...namedItem(dataset, item), score: scores[item] }));
        yield [people[start + position], list];
      }
    }
  }
  return generate();
}
