// Signals that compare an item's attributes with those of the person's items.

import { degreeOf, pairRows, type Relation, relationOf, rowOf, union } from "@socialrec/graph-data";
import { pattern, softRoot, sparseSpanDots, tf } from "@socialrec/tensor";
import { addToColumns, inverseRoots, type Profile, type Sparse, SparseAccumulator, topPositive } from "../graph";
import { ITEMS_NAMED, type PairValues, type SignalDefinition } from "../signal";

/** What a person makes of some attributes, and of each of the others. */
interface AttributeWeights {
  readonly indices: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  readonly others: number;
}

/**
 * A signal that adds up the person's weights for the item's attributes. A batch of people takes one sparse product.
 * @param shares multiply the weights, one for each pair of `itemAttributes`
 */
function overAttributes(
  itemAttributes: Relation,
  shares: Float32Array,
  weightsOf: (person: Profile) => AttributeWeights,
): PairValues & { dispose(): void } {
  const [tags, factors] = [pattern(itemAttributes), tf.tensor1d(shares)];
  for (const tensor of [tags.offsets, tags.indices, factors]) tf.keep(tensor);
  let buffer = new Float32Array(0);
  return {
    of: "pair",
    read(people) {
      const size = itemAttributes.columns * people.length;
      if (buffer.length < size) buffer = new Float32Array(size);
      const table = buffer.subarray(0, size);
      const all = people.map(weightsOf);
      table.set(all.map(({ others }) => others));
      for (let filled = people.length; filled < size; filled *= 2) table.copyWithin(filled, 0, filled);
      for (const [column, { indices, values }] of all.entries()) {
        for (let at = 0; at < indices.length; at++) table[indices[at] * people.length + column] = values[at];
      }
      const weights = tf.tensor2d(table, [itemAttributes.columns, people.length]);
      return (span) => sparseSpanDots(tags, factors, weights, span);
    },
    dispose: () => tf.dispose([tags.offsets, tags.indices, factors]),
  };
}

/** A history is smoothed as if it also held this weight of items drawn from everyone's. */
const SMOOTHING = 1.5;
/** Attributes are far from independent, so evidence well past this many nats is worth only its root. */
const FULL_EVIDENCE = 4;
const ATTRIBUTES_NAMED = 5;

const logit = (chance: number): number => Math.log(chance / (1 - chance));

/** With one more attribute, which every item has. */
function withCommon(itemAttributes: Relation): Relation {
  const { rows, columns } = itemAttributes;
  const items = new Int32Array(rows).map((_, item) => item);
  const common = relationOf(rows, columns + 1, items, new Int32Array(rows).fill(columns));
  return union({ ...itemAttributes, columns: columns + 1 }, common);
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
      accumulator.add({ offsets: Int32Array.of(0, attributes.length), indices: attributes }, 0, 1);
      for (const item of items) {
        accumulator.add(itemAttributes, item, rarity[item]);
        weight += rarity[item];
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
    const padded = withCommon(itemAttributes);
    const evidence = overAttributes(padded, new Float32Array(padded.indices.length).fill(FULL_EVIDENCE), evidenceOf);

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
        return { attributes: topPositive(rowOf(itemAttributes, item), strength, ATTRIBUTES_NAMED) };
      },
    };
  },
};

/** The TF-IDF cosine between the item's attributes and those of the person's items, the rare items counting most. */
export const likeness: SignalDefinition = {
  weight: 1,
  needs: "attributes",
  create({ graph }) {
    const { attributeItems, data } = graph;
    const { itemAttributes } = data;
    const idf = Float32Array.from({ length: attributeItems.rows }, (_, attribute) =>
      Math.log((attributeItems.columns + 1) / (degreeOf(attributeItems, attribute) + 0.5)),
    );
    const squares = new Float32Array(attributeItems.columns);
    for (const [attribute, weight] of idf.entries()) addToColumns(attributeItems, attribute, weight ** 2, squares);
    const scales = squares.map((square) => (square > 0 ? 1 / Math.sqrt(square) : 0));
    const accumulator = new SparseAccumulator(idf.length);
    const shares = Float32Array.from(pairRows(itemAttributes), (item) => scales[item]);
    return {
      ...overAttributes(itemAttributes, shares, (person) => {
        for (const item of person.items) {
          accumulator.add(itemAttributes, item, scales[item] / Math.sqrt(Math.max(1, graph.popularity(item))));
        }
        const { indices, values } = accumulator.take();
        const norm = Math.sqrt(values.reduce((sum, taste, at) => sum + (taste * idf[indices[at]]) ** 2, 0)) || 1;
        const weights = values.map((taste, at) => (taste * idf[indices[at]] ** 2) / norm);
        return { indices: indices.slice(), values: weights, others: 0 };
      }),
      explain(person, item) {
        const shared = new Float32Array(scales.length);
        for (const attribute of rowOf(itemAttributes, item))
          addToColumns(attributeItems, attribute, idf[attribute] ** 2, shared);
        return {
          items: topPositive(person.items, (own) => (own === item ? 0 : shared[own] * scales[own]), ITEMS_NAMED),
        };
      },
    };
  },
};
