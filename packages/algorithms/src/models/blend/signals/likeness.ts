import { degreeOf, pairRows, rowOf } from "@socialrec/graph-data";
import { spread, strongest } from "../community";
import type { SignalDefinition } from "../signal";
import { Tally } from "../tally";
import { overAttributes } from "./over-attributes";

const ITEMS_NAMED = 5;

/** The TF-IDF cosine between the item's attributes and those of the person's items, the rare items counting most. */
export const likeness: SignalDefinition = {
  weight: 1,
  needs: "attributes",
  create({ community }) {
    const { tagged, data } = community;
    const { itemAttributes } = data;
    const idf = Float32Array.from({ length: tagged.rows }, (_, attribute) =>
      Math.log((tagged.columns + 1) / (degreeOf(tagged, attribute) + 0.5)),
    );
    const squares = new Float32Array(tagged.columns);
    for (const [attribute, weight] of idf.entries()) spread(tagged, attribute, weight ** 2, squares);
    const scales = squares.map((square) => (square > 0 ? 1 / Math.sqrt(square) : 0));
    const tally = new Tally(idf.length);
    const shares = Float32Array.from(pairRows(itemAttributes), (item) => scales[item]);
    return {
      ...overAttributes(itemAttributes, shares, (person) => {
        for (const item of person.items) {
          tally.add(itemAttributes, item, scales[item] / Math.sqrt(Math.max(1, community.popularity(item))));
        }
        const { indices, values } = tally.take();
        const norm = Math.sqrt(values.reduce((sum, taste, at) => sum + (taste * idf[indices[at]]) ** 2, 0)) || 1;
        const weights = values.map((taste, at) => (taste * idf[indices[at]] ** 2) / norm);
        return { indices: indices.slice(), values: weights, others: 0 };
      }),
      explain(person, item) {
        const shared = new Float32Array(scales.length);
        for (const attribute of rowOf(itemAttributes, item)) spread(tagged, attribute, idf[attribute] ** 2, shared);
        return { items: strongest(person.items, (own) => (own === item ? 0 : shared[own] * scales[own]), ITEMS_NAMED) };
      },
    };
  },
};
