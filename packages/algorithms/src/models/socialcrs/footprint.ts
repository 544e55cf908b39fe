import { degreeOf, type TrainingData } from "@socialrec/graph-data";
import type { FpanOptions } from "./options";
import { partFor, withDefaults } from "./settle";

/** Vectors that one example of a part holds, most of them for its rejected items. */
const VECTORS_PER_EXAMPLE = 90;

/** No fewer than the edges between users and attributes, without making them. */
function userAttributeBound({ userAttributes, train, itemAttributes }: TrainingData): number {
  if (userAttributes.indices.length > 0) return userAttributes.indices.length;
  let total = 0;
  for (let user = 0; user < train.rows; user++) {
    let own = 0;
    for (let at = train.offsets[user]; at < train.offsets[user + 1]; at++)
      own += degreeOf(itemAttributes, train.indices[at]);
    total += Math.min(own, itemAttributes.columns);
  }
  return total;
}

/** The floats that a step holds at its peak. Scoring holds fewer. */
export function footprint(data: TrainingData, options: FpanOptions, social: boolean): number {
  const settled = withDefaults(data, options);
  const { width, layers, attributeRate } = settled;
  const nodes = data.users.size + data.items.size + data.attributes.size;
  const [people, links] = social ? [data.users.size, data.friends.indices.length] : [0, 0];
  const edges =
    data.train.indices.length + data.itemAttributes.indices.length + (social ? userAttributeBound(data) : 0);
  // Each edge runs both ways, and long rows add a fifth. Links are also held by Eq. 3, and with four values by Eq. 4-6.
  const graph = 2.4 * edges + 8 * links + 5 * (nodes + people);
  const weights = (nodes + (4 * layers + 8) * width) * (attributeRate === undefined ? 3 : 5);
  // The tape keeps two matrices a layer. Beside them lie the encodings and their gradients, and later each layer's.
  const duringParts = (2 * layers + 2) * nodes + (2 * layers + 5) * people + VECTORS_PER_EXAMPLE * partFor(settled);
  const goingBack = (3 * layers + 2) * nodes;
  return graph + width * (weights + Math.max(duringParts, goingBack));
}
