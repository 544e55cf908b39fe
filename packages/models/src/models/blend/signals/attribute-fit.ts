import { rowOf } from "@socialrec/graph-data";
import { inverseRoots, type Profile, spread, strongest } from "../community";
import { eachPerson, type SignalDefinition } from "../signal";

/** A history is smoothed as if it also held this weight of items drawn from everyone's. */
const SMOOTHING = 1.5;
const ATTRIBUTES_NAMED = 5;

const logit = (chance: number): number => Math.log(chance / (1 - chance));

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

    /** The weight of the person's items, and the part of it that has each attribute. A stated one counts as an item. */
    const tasteOf = ({ items, attributes }: Profile): { weight: number; parts: Float32Array } => {
      const parts = new Float32Array(usual.length);
      let weight = Math.min(1, attributes.length);
      for (const attribute of attributes) parts[attribute]++;
      for (const item of items) {
        spread(itemAttributes, item, rarity[item], parts);
        weight += rarity[item];
      }
      return { weight, parts };
    };
    const chanceOf = (part: number, weight: number, attribute: number): number =>
      (Math.min(part, weight) + SMOOTHING * usual[attribute]) / (weight + SMOOTHING);

    return {
      ...eachPerson((person, out) => {
        const { weight, parts } = tasteOf(person);
        // Each attribute that the person never met lowers the odds by about this, so only the others need a visit.
        const unmet = -Math.log1p(weight / SMOOTHING);
        let allAbsent = 0;
        for (let attribute = 0; attribute < parts.length; attribute++) {
          if (parts[attribute] === 0) continue;
          const chance = chanceOf(parts[attribute], weight, attribute);
          allAbsent += Math.log((1 - chance) / (1 - usual[attribute]));
          spread(community.tagged, attribute, logit(chance) - logit(usual[attribute]) - unmet, out);
        }
        const { offsets } = itemAttributes;
        for (let item = 0; item < out.length; item++) {
          const evidence = out[item] + allAbsent + unmet * (offsets[item + 1] - offsets[item]);
          // Attributes are far from independent, so much evidence is worth only its root.
          out[item] = evidence / Math.sqrt(1 + Math.abs(evidence) / 4);
        }
      }),
      explain(person, item) {
        const { weight, parts } = tasteOf(person);
        const strength = (attribute: number): number =>
          parts[attribute] * (parts[attribute] / weight / usual[attribute]);
        return { attributes: strongest(rowOf(itemAttributes, item), strength, ATTRIBUTES_NAMED) };
      },
    };
  },
};
