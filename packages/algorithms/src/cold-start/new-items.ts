// A model knows the users and items that it was trained on, and a live snapshot may hold more. A new item gets the
// mean score of its nearest known items: those with its attributes, and those that its first owners also have.
import type { Vectors } from "@socialrec/crs-policy";
import {
  type Applied,
  columnCounts,
  degreeOf,
  type Interactions,
  type Query,
  rowOf,
  type Snapshot,
  type TrainingData,
} from "@socialrec/graph-data";
import type { TopLists } from "@socialrec/tensor";
import type { Model, ModelQuery, Reasons, Recommender, Shortlist, Wanted } from "../model";
import { momentsOf } from "../vectors";

const NEIGHBOURS = 10;
/** The items of each attribute, and the owners, that are looked at. They bound the work for a new item. */
const SAMPLE = 32;
/** In a history, a new item is replaced by this many of its neighbours. */
const SUBSTITUTES = 3;

/** Known items and their weights, which add up to 1, nearest first. */
type Neighbours = readonly (readonly [item: number, weight: number])[];

function evenSample(all: ArrayLike<number>): number[] {
  const length = Math.min(SAMPLE, all.length);
  return Array.from({ length }, (_, at) => all[Math.floor((at * all.length) / length)]);
}

/** The cosine of some attributes with those of a sample of the known items that share one. */
export function alikeIn(
  { attributeItems, itemAttributes, items }: TrainingData,
  attributes: readonly number[],
  wasHad: (item: number) => boolean,
): Map<number, number> {
  const similarity = new Map<number, number>();
  const rarity = (attribute: number): number => Math.log(1 + items.size / degreeOf(attributeItems, attribute)) ** 2;
  const norm = (some: readonly number[]): number => Math.sqrt(some.reduce((sum, one) => sum + rarity(one), 0));
  const usable = attributes.filter(
    (attribute) => attribute < attributeItems.rows && degreeOf(attributeItems, attribute) > 0,
  );
  for (const other of new Set(usable.flatMap((attribute) => evenSample(rowOf(attributeItems, attribute))))) {
    const theirs = Array.from(rowOf(itemAttributes, other));
    const shared = norm(theirs.filter((attribute) => usable.includes(attribute))) ** 2;
    // The model has learned little about an item that nobody had.
    similarity.set(other, ((wasHad(other) ? 1 : 0.5) * shared) / (norm(usable) * norm(theirs)));
  }
  return similarity;
}

function rowsBelow({ item, type, time, value, order }: Interactions, items: number): Interactions {
  const keep = (_: number, row: number): boolean => item[row] < items;
  return {
    item: item.filter(keep),
    type: type.filter(keep),
    time: time?.filter(keep),
    value: value?.filter(keep),
    order: order?.filter(keep),
  };
}

/** A served model that answers over all the users and items of a snapshot, however it has changed since training. */
export class WithNewItems implements Recommender {
  private readonly neighbours = new Map<number, Neighbours>();
  /** For each new item, the users who have had anything to do with it. */
  private readonly visitors = new Map<number, Set<number>>();
  private readonly popularity: Int32Array;

  /**
   * @param served the model, able to answer any query over its own users and items
   * @param model says how many those are, and takes in the changes that it can
   */
  constructor(
    private readonly served: Recommender,
    private readonly model: Pick<Model, "follow" | "size">,
    private readonly data: TrainingData,
    private readonly snapshot: Snapshot,
  ) {
    this.popularity = columnCounts(data.train);
  }

  private get known(): number {
    return this.model.size?.items ?? this.data.items.size;
  }

  private get width(): number {
    return this.snapshot.catalogue.items.size;
  }

  /** Call it after each change to the snapshot. */
  follow(applied: Applied): void {
    const { snapshot, neighbours, visitors } = this;
    this.model.follow?.(snapshot, applied);
    for (const item of applied.items) neighbours.delete(snapshot.catalogue.representativeOf(item));
    const trained = this.data.items.size;
    if (this.width === trained) return;
    for (const { user, before } of applied.histories) {
      for (const item of [...before.item, ...snapshot.interactionsOf(user).item]) {
        const product = snapshot.catalogue.representativeOf(item);
        if (product < trained) continue;
        neighbours.delete(product);
        visitors.set(product, (visitors.get(product) ?? new Set<number>()).add(user));
      }
    }
  }

  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const { known, width } = this;
    const restricted = queries.map((query) => this.restrict(query));
    if (width === known) return this.served.scoreItems(restricted, shortlist);
    // Any known item may be a new one's neighbour, so none may be skipped.
    const own = this.served.scoreItems(restricted, shortlist && { k: known, hide() {} });
    const scores = new Float32Array(queries.length * width);
    for (let row = 0; row < queries.length; row++) {
      const theirs = own.subarray(row * known, (row + 1) * known);
      const { mean } = momentsOf(theirs);
      scores.set(theirs, row * width);
      for (let item = known; item < width; item++) {
        const near = this.neighboursOf(item);
        scores[row * width + item] = near.reduce(
          (sum, [other, weight]) => sum + weight * theirs[other],
          near[0] ? 0 : mean,
        );
      }
    }
    return scores;
  }

  get approximate(): boolean | undefined {
    return this.served.approximate;
  }

  get topItems(): ((queries: readonly Query[], wanted: Wanted) => TopLists) | undefined {
    const topItems = this.width === this.known ? this.served.topItems?.bind(this.served) : undefined;
    return (
      topItems &&
      ((queries, wanted) =>
        topItems(
          queries.map((query) => this.restrict(query)),
          wanted,
        ))
    );
  }

  /** A new item has the reasons of its nearest known one, less the friends, who may not have it. */
  explain(query: Query, item: number): Reasons {
    const asked = item < this.known ? item : this.neighboursOf(item)[0]?.[0];
    const reasons = (asked !== undefined && this.served.explain?.(this.restrict(query), asked)) || {};
    const { catalogue } = this.snapshot;
    const own = (other: number): number | undefined =>
      query.history.items.includes(other)
        ? other
        : query.history.items.find((one) => one >= this.known && this.substitutes(one).includes(other));
    return {
      friends: asked === item ? reasons.friends?.filter(({ friend }) => query.friends.includes(friend)) : [],
      items: [...new Set((reasons.items ?? []).flatMap((other) => own(other) ?? []))].filter((one) => one !== item),
      attributes: reasons.attributes?.filter((attribute) =>
        catalogue.variantsOf(item).some((variant) => catalogue.hasAttribute(variant, attribute)),
      ),
    };
  }

  get itemVectors(): (() => Vectors) | undefined {
    const vectors = this.served.itemVectors?.bind(this.served);
    return vectors && (() => this.withNewVectors(vectors()));
  }

  get userVectors(): (() => Vectors) | undefined {
    return this.served.userVectors?.bind(this.served);
  }

  /** The model over the items that it was trained on, for queries that `restrict` has kept to those. */
  trainedPart(): Recommender {
    const { served } = this;
    const items = this.data.items.size;
    if (!this.model.size) return served;
    return {
      scoreItems: (queries) => {
        const [all, scores] = [served.scoreItems(queries), new Float32Array(queries.length * items)];
        for (const row of queries.keys())
          scores.set(all.subarray(row * this.known, row * this.known + items), row * items);
        return scores;
      },
    };
  }

  /** The query over this many users and items: by default the model's own. */
  restrict<Some extends ModelQuery>(
    query: Some,
    { users, items: known } = this.model.size ?? { users: this.data.users.size, items: this.known },
  ): Some {
    const { user = -1, history, friends, feedback } = query;
    const rejected = feedback?.rejectedItems ?? [];
    const isKnown = (item: number): boolean => item < known;
    const inside = [history.items, history.disliked, rejected].every((items) => items.every(isKnown));
    const attributes = (given: readonly number[]): number[] => given.filter((one) => one < this.data.attributes.size);
    const items = (): number[] =>
      Array.from(history.items).flatMap((item) => (isKnown(item) ? item : this.substitutes(item)));
    return {
      ...query,
      user: user >= 0 && user < users ? user : undefined,
      friends: friends.filter((friend) => friend < users),
      history: inside
        ? history
        : {
            items: Int32Array.from(new Set(items())).sort(),
            disliked: history.disliked.filter(isKnown),
            interactions: rowsBelow(history.interactions, known),
          },
      feedback: feedback && {
        acceptedAttributes: attributes(feedback.acceptedAttributes),
        rejectedAttributes: attributes(feedback.rejectedAttributes),
        rejectedItems: rejected.filter(isKnown),
      },
    };
  }

  private substitutes(item: number): number[] {
    return this.neighboursOf(item)
      .slice(0, SUBSTITUTES)
      .map(([other]) => other);
  }

  /** A new item for which the model has no vector gets the weighted mean of its neighbours'. */
  private withNewVectors({ width: size, values: own }: Vectors): Vectors {
    const values = new Float32Array(this.width * size);
    values.set(own);
    for (let item = this.data.items.size; item < this.width; item++) {
      if (own.subarray(item * size, (item + 1) * size).some((value) => value !== 0)) continue;
      for (const [other, weight] of this.neighboursOf(item)) {
        for (let at = 0; at < size; at++) values[item * size + at] += weight * own[other * size + at];
      }
    }
    return { width: size, values };
  }

  private neighboursOf(item: number): Neighbours {
    const found = this.neighbours.get(item) ?? this.findNeighbours(item);
    this.neighbours.set(item, found);
    return found;
  }

  /** A similarity is the cosine of the two items' attributes plus the cosine of their owners, each from a sample. */
  private findNeighbours(item: number): Neighbours {
    const { snapshot, popularity } = this;
    const { items } = this.data;
    const similarity = alikeIn(this.data, snapshot.catalogue.attributesOf(item), (other) => popularity[other] > 0);
    const visitors = Int32Array.from(this.visitors.get(item) ?? []).sort();
    const histories: Int32Array[] = [];
    for (let at = 0; at < visitors.length && histories.length < SAMPLE; at++) {
      const theirs = snapshot.historyOf(visitors[at]).items;
      if (theirs.includes(item)) histories.push(theirs.filter((other) => other < items.size));
    }
    for (const other of histories.flatMap((theirs) => Array.from(theirs))) {
      const share = 1 / Math.sqrt(histories.length * Math.max(histories.length, popularity[other]));
      similarity.set(other, (similarity.get(other) ?? 0) + share);
    }
    const nearest = [...similarity].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, NEIGHBOURS);
    const total = nearest.reduce((sum, [, value]) => sum + value ** 2, 0);
    return nearest.map(([other, value]) => [other, value ** 2 / total]);
  }
}
