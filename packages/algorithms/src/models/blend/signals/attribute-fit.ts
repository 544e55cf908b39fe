import { type Relation, relationOf, rowOf, union } from "@socialrec/graph-data";
import { softRoot } from "@socialrec/tensor";
import { inverseRoots, type Profile, spread, strongest } from "../community";
import type { SignalDefinition } from "../signal";
import { type Sparse, Tally } from "../tally";
import { type AttributeWeights, overAttributes } from "./over-attributes";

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
  create({ community }) {
    const { itemAttributes } = community.data;
    const rarity = inverseRoots(community.owners);
    const counts = new Float32Array(itemAttributes.columns);
    let total = 0;
    for (let item = 0; item < rarity.length; item++) {
      spread(itemAttributes, item, community.popularity(item) * rarity[item], counts);
      total += community.popularity(item) * rarity[item];
    }
    // The margin keeps the odds finite for an attribute that every item has.
    const usual = Float64Array.from(counts, (count) => (0.999 * count + 0.1) / (total + 0.2));

    const tally = new Tally(usual.length);
    /** The weight of the person's items, and the part of it that has each attribute. A stated one counts as an item. */
    const tasteOf = ({ items, attributes }: Profile): { weight: number; parts: Sparse } => {
      let weight = Math.min(1, attributes.length);
      tally.add({ offsets: Int32Array.of(0, attributes.length), indices: attributes }, 0, 1);
      for (const item of items) {
        tally.add(itemAttributes, item, rarity[item]);
        weight += rarity[item];
      }
      return { weight, parts: tally.take() };
    };
    const chanceOf = (part: number, weight: number, attribute: number): number =>
      (Math.min(part, weight) + SMOOTHING * usual[attribute]) / (weight + SMOOTHING);

    /** The evidence that each attribute adds. That of an item with none falls to the common attribute. */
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
        return { attributes: strongest(rowOf(itemAttributes, item), strength, ATTRIBUTES_NAMED) };
      },
    };
  },
};
