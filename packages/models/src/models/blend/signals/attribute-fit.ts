import { degreeOf, rowOf } from "@socialrec/graph-data";
import { type Profile, spread, strongest } from "../community";
import { eachPerson, type SignalDefinition } from "../signal";

/** A history is smoothed as if it also held this many items drawn from everyone's. */
const SMOOTHING = 2;
const ATTRIBUTES_NAMED = 5;

/** Naive Bayes: over the item's attributes, the mean log of how much more often the person has them than others do. */
export const attributeFit: SignalDefinition = {
  weight: 0.5,
  needs: "attributes",
  create({ community }) {
    const { itemAttributes, train } = community.data;
    const usual = new Float32Array(itemAttributes.columns).fill(1 / (train.indices.length + 1));
    for (let item = 0; item < itemAttributes.rows; item++) {
      spread(itemAttributes, item, community.popularity(item) / (train.indices.length + 1), usual);
    }
    const sizes = Float32Array.from({ length: itemAttributes.rows }, (_, item) => degreeOf(itemAttributes, item));
    const scales = sizes.map((size) => 1 / Math.sqrt(Math.max(1, size)));
    const countsOf = (person: Profile): Float32Array => {
      const counts = new Float32Array(usual.length);
      for (const item of person.items) spread(itemAttributes, item, 1, counts);
      for (const attribute of person.attributes) counts[attribute]++;
      return counts;
    };
    return {
      ...eachPerson((person, out) => {
        const counts = countsOf(person);
        // ln((count + s·usual) / ((n + s)·usual)) in two terms, of which the first is zero for most attributes.
        for (let attribute = 0; attribute < counts.length; attribute++) {
          if (counts[attribute] === 0) continue;
          spread(community.tagged, attribute, Math.log1p(counts[attribute] / (SMOOTHING * usual[attribute])), out);
        }
        const unmet = Math.log1p(person.items.length / SMOOTHING);
        for (let item = 0; item < out.length; item++) out[item] = (out[item] - unmet * sizes[item]) * scales[item];
      }),
      explain(person, item) {
        const counts = countsOf(person);
        const surprise = (attribute: number): number =>
          counts[attribute] * Math.log1p(counts[attribute] / (SMOOTHING * usual[attribute]));
        return { attributes: strongest(rowOf(itemAttributes, item), surprise, ATTRIBUTES_NAMED) };
      },
    };
  },
};
