import { degreeOf, rowOf } from "@socialrec/graph-data";
import { spread, strongest } from "../community";
import { eachPerson, type SignalDefinition } from "../signal";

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
    return {
      ...eachPerson((person, out) => {
        const taste = new Float32Array(idf.length);
        for (const item of person.items) {
          spread(itemAttributes, item, scales[item] / Math.sqrt(Math.max(1, community.popularity(item))), taste);
        }
        let square = 0;
        for (let attribute = 0; attribute < taste.length; attribute++) {
          if (taste[attribute] === 0) continue;
          square += (taste[attribute] * idf[attribute]) ** 2;
          spread(tagged, attribute, taste[attribute] * idf[attribute] ** 2, out);
        }
        const scale = square > 0 ? 1 / Math.sqrt(square) : 0;
        for (let item = 0; item < out.length; item++) out[item] *= scale * scales[item];
      }),
      explain(person, item) {
        const shared = new Float32Array(scales.length);
        for (const attribute of rowOf(itemAttributes, item)) spread(tagged, attribute, idf[attribute] ** 2, shared);
        return { items: strongest(person.items, (own) => (own === item ? 0 : shared[own] * scales[own]), ITEMS_NAMED) };
      },
    };
  },
};
