// Signals that compare an item's attributes with those of the person's items.

import { degreeOf, type Relation, rowOf, transpose } from "@socialrec/graph-data";
import { type Pattern, pattern, softRoot, sparseSpanDots, type Tensor1D, tf, topK } from "@socialrec/tensor";
import type { InteractionGraph, Profile } from "../graph";
import { atCells, ITEMS_NAMED, type PairValues, type Reader, type Signal, type SignalDefinition } from "../signal";
import { addToColumns, inverseRoots, type Sparse, SparseAccumulator, topPositive } from "../sparse";

/** What a person makes of some attributes, and of each of the others. */
interface AttributeWeights {
  readonly indices: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  readonly others: number;
}

/** Items' attributes as a signal reads them, with a factor for each pair. */
type Described = readonly [attributes: Relation, shares: Float32Array];

/** A table of items' attributes, as it is kept until they change. */
interface Part {
  readonly table: Relation;
  readonly described: Described;
  readonly tags: Pattern;
  readonly shares: Tensor1D;
  /** attributes × items, and each item's share. Made on first use. */
  inverted?: readonly [items: Relation, shares: Float32Array];
}

/** The item-attribute pairs that finding one person's candidates reads. */
const MOST_PAIRS = 2 ** 14;

/** The items' sums, from the lists of the person's attributes. If those are long, only the weightiest are read. */
function sumsByAttribute({ accumulators }: InteractionGraph, part: Part, weights: AttributeWeights): Sparse {
  const [{ offsets, rows }, ofPairs] = part.described;
  part.inverted ??= [transpose(part.table), new Float32Array(rows).map((_, item) => ofPairs[offsets[item]])];
  const [items, shares] = part.inverted;
  let left = MOST_PAIRS;
  for (const at of topK(Float32Array.from(weights.values), weights.values.length)) {
    const some = rowOf(items, weights.indices[at]).subarray(0, left);
    accumulators.items.addAll(some, weights.values[at]);
    left -= some.length;
  }
  const { indices, values } = accumulators.items.take();
  for (let at = 0; at < values.length; at++) values[at] *= shares[indices[at]];
  return { indices, values };
}

/**
 * A signal that adds up the person's weights for the item's attributes. A batch of people takes one sparse product.
 * @param columns how many attributes `describe` gives
 * @param describe is called again for a table of items that has changed
 * @param proposes needs the weights of other attributes to be zero, and one share for all of an item's attributes
 */
function overAttributes(
  graph: InteractionGraph,
  columns: number,
  describe: (table: Relation) => Described,
  weightsOf: (person: Profile) => AttributeWeights,
  proposes = false,
): PairValues & { dispose(): void } {
  const built: Part[] = [];
  const release = ({ tags, shares }: Part): void => tf.dispose([tags.offsets, tags.indices, shares]);
  const partOf = (later: boolean): Part => {
    const [table, before] = [graph.attributeTable(later), built[Number(later)]];
    if (before?.table === table) return before;
    if (before) release(before);
    const [attributes, shares] = describe(table);
    const part = {
      table,
      described: [attributes, shares] as const,
      tags: pattern(attributes),
      shares: tf.tensor1d(shares),
    };
    for (const tensor of [part.tags.offsets, part.tags.indices, part.shares]) tf.keep(tensor);
    built[Number(later)] = part;
    return part;
  };
  let buffer = new Float32Array(0);
  return {
    of: "pair",
    read(people) {
      const size = columns * people.length;
      if (buffer.length < size) buffer = new Float32Array(size);
      const table = buffer.subarray(0, size);
      const all = people.map(weightsOf);
      table.set(all.map(({ others }) => others));
      for (let filled = people.length; filled < size; filled *= 2) table.copyWithin(filled, 0, filled);
      for (const [column, { indices, values }] of all.entries()) {
        for (let at = 0; at < indices.length; at++) table[indices[at] * people.length + column] = values[at];
      }
      const weights = tf.tensor2d(table, [columns, people.length]);
      const atItems = (row: number, items: Int32Array, out: Float32Array): void => {
        const [{ offsets, indices }, shares] = partOf(false).described;
        // Reading the start of each item's pairs first lets them all wait for memory together.
        for (let at = 0; at < items.length; at++) out[at] = shares[offsets[items[at]]] + indices[offsets[items[at]]];
        for (let at = 0; at < items.length; at++) {
          let sum = 0;
          for (let pair = offsets[items[at]]; pair < offsets[items[at] + 1]; pair++)
            sum += shares[pair] * table[indices[pair] * people.length + row];
          out[at] = sum;
        }
      };
      const read: Reader = (where) => {
        if ("offsets" in where) return atCells(where, atItems);
        const { start, end } = where;
        const first = start < graph.data.items.size ? 0 : graph.data.items.size;
        const { tags, shares } = partOf(first > 0);
        return sparseSpanDots(tags, shares, weights, { start: start - first, end: end - first });
      };
      if (proposes) read.propose = () => (row) => sumsByAttribute(graph, partOf(false), all[row]);
      return read;
    },
    dispose: () => built.forEach(release),
  };
}

/** A history is smoothed as if it also held this weight of items drawn from everyone's. */
const SMOOTHING = 1.5;
/** Attributes are far from independent, so evidence well past this many nats is worth only its root. */
const FULL_EVIDENCE = 4;
const ATTRIBUTES_NAMED = 5;

const logit = (chance: number): number => Math.log(chance / (1 - chance));

/** With one more attribute, which every item has. */
function withCommon({ rows, columns, offsets, indices }: Relation): Relation {
  const padded = new Int32Array(indices.length + rows).fill(columns);
  for (let row = 0; row < rows; row++)
    for (let at = offsets[row]; at < offsets[row + 1]; at++) padded[at + row] = indices[at];
  return { rows, columns: columns + 1, offsets: offsets.map((offset, row) => offset + row), indices: padded };
}

/**
 * Naive Bayes: how much likelier the item's attributes, present and absent, are among the person's items than among
 * everyone's. Rare items count for more, as they say more about a taste.
 */
export const attributeFit: SignalDefinition = {
  weight: 0.3,
  needs: "attributes",
  create({ graph }) {
    const { itemAttributes } = graph.data;
    const rarity = inverseRoots(graph.owners);
    const counts = new Float32Array(itemAttributes.columns);
    let total = 0;
    for (let item = 0; item < rarity.length; item++) {
      addToColumns(itemAttributes, item, graph.popularity(item) * rarity[item], counts);
      total += graph.popularity(item) * rarity[item];
    }
    // The margin keeps the odds finite for an attribute that every item has.
    const usual = Float64Array.from(counts, (count) => (0.999 * count + 0.1) / (total + 0.2));

    const accumulator = new SparseAccumulator(usual.length);
    /** The weight of the person's items, and the part of it that has each attribute. A stated one counts as an item. */
    const tasteOf = ({ items, attributes }: Profile): { weight: number; parts: Sparse } => {
      let weight = Math.min(1, attributes.length);
      accumulator.addAll(attributes, 1);
      for (const item of items) {
        accumulator.addAll(graph.attributesOf(item), rarity[item] ?? 1);
        weight += rarity[item] ?? 1;
      }
      return { weight, parts: accumulator.take() };
    };
    const chanceOf = (part: number, weight: number, attribute: number): number =>
      (Math.min(part, weight) + SMOOTHING * usual[attribute]) / (weight + SMOOTHING);

    /** The evidence that each attribute adds. The evidence for an item with no attributes goes on the one that every item has. */
    const evidenceOf = (person: Profile): AttributeWeights => {
      const { weight, parts } = tasteOf(person);
      let allAbsent = 0;
      const values = Array.from(parts.indices, (attribute, at) => {
        const chance = chanceOf(parts.values[at], weight, attribute);
        allAbsent += Math.log((1 - chance) / (1 - usual[attribute]));
        return logit(chance) - logit(usual[attribute]);
      });
      // Each attribute that the person never met lowers the odds by about the same.
      const others = -Math.log1p(weight / SMOOTHING);
      return { indices: [...parts.indices, usual.length], values: [...values, allAbsent], others };
    };
    // With c for `FULL_EVIDENCE`, e / √(1 + |e| / c) is the soft root of c·e with the softness c².
    const describe = (table: Relation): Described => [
      withCommon(table),
      new Float32Array(table.indices.length + table.rows).fill(FULL_EVIDENCE),
    ];
    const evidence = overAttributes(graph, usual.length + 1, describe, evidenceOf);

    return {
      ...evidence,
      read(people) {
        const inSpan = evidence.read(people);
        return (span) => softRoot(inSpan(span), FULL_EVIDENCE ** 2);
      },
      explain(person, item) {
        const { weight, parts } = tasteOf(person);
        const partOf = new Map(Array.from(parts.indices, (attribute, at) => [attribute, parts.values[at]]));
        const strength = (attribute: number): number => (partOf.get(attribute) ?? 0) ** 2 / weight / usual[attribute];
        return { attributes: topPositive(graph.attributesOf(item), strength, ATTRIBUTES_NAMED) };
      },
    };
  },
};

/**
 * The TF-IDF cosine between the item's attributes and those of some weighted items.
 * @param proposes whether it proposes candidates. Only so can an item that few people have be found.
 */
export function attributeCosine(
  graph: InteractionGraph,
  itemsOf: (person: Profile) => Iterable<readonly [item: number, weight: number]>,
  proposes = false,
): PairValues & Required<Pick<Signal, "explain" | "dispose">> {
  const { attributeItems } = graph.data;
  const idf = Float32Array.from({ length: attributeItems.rows }, (_, attribute) =>
    Math.log((attributeItems.columns + 1) / (degreeOf(attributeItems, attribute) + 0.5)),
  );
  /** One over the length of an item's vector. */
  const scaleOf = (attributes: Int32Array): number => {
    let square = 0;
    for (let at = 0; at < attributes.length; at++) square = Math.fround(square + idf[attributes[at]] ** 2);
    return square > 0 ? Math.fround(1 / Math.sqrt(square)) : 0;
  };
  const describe = (table: Relation): Described => {
    const shares = new Float32Array(table.indices.length);
    for (let row = 0; row < table.rows; row++)
      shares.fill(scaleOf(rowOf(table, row)), table.offsets[row], table.offsets[row + 1]);
    return [table, shares];
  };
  const accumulator = new SparseAccumulator(idf.length);
  return {
    ...overAttributes(
      graph,
      idf.length,
      describe,
      (person) => {
        for (const [item, weight] of itemsOf(person)) {
          const attributes = graph.attributesOf(item);
          accumulator.addAll(attributes, weight * scaleOf(attributes));
        }
        const { indices, values } = accumulator.take();
        const norm = Math.sqrt(values.reduce((sum, taste, at) => sum + (taste * idf[indices[at]]) ** 2, 0)) || 1;
        const weights = values.map((taste, at) => (taste * idf[indices[at]] ** 2) / norm);
        return { indices: indices.slice(), values: weights, others: 0 };
      },
      proposes,
    ),
    explain(person, item) {
      const wanted = new Set(graph.attributesOf(item));
      const shared = (own: Int32Array): number =>
        scaleOf(own) * own.reduce((sum, one) => sum + (wanted.has(one) ? idf[one] ** 2 : 0), 0);
      return {
        items: topPositive(person.items, (own) => (own === item ? 0 : shared(graph.attributesOf(own))), ITEMS_NAMED),
      };
    },
  };
}

/** The cosine with the attributes of all the person's items, the rare items counting most. */
export const likeness: SignalDefinition = {
  weight: 1,
  needs: "attributes",
  create({ graph }) {
    const weighted = (item: number): [number, number] => [item, 1 / Math.sqrt(Math.max(1, graph.popularity(item)))];
    return attributeCosine(graph, ({ items }) => Array.from(items, weighted), true);
  },
};

/** The same with their last or latest items. */
export function likenessTo(view: "last" | "fading", weight: number): SignalDefinition {
  return {
    weight,
    needs: ["attributes", "order"],
    create: ({ graph }) => attributeCosine(graph, (person) => person.recent()[view]),
  };
}
