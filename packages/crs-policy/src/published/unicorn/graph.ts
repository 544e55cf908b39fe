import { degreeOf, type TrainingData } from "@socialrec/graph-data";
import { type CompressedRows, compressRows } from "@socialrec/tensor";
import type { Observation } from "./observation";

/** Rows of the node table: the users, the items, the attributes, and one for anyone outside the data. */
export function nodesOf({ users, items, attributes }: TrainingData): {
  firstItem: number;
  firstAttribute: number;
  guest: number;
  count: number;
} {
  const guest = users.size + items.size + attributes.size;
  return { firstItem: users.size, firstAttribute: users.size + items.size, guest, count: guest + 1 };
}

/**
 * The rows of D^(−½)·A·D^(−½) that the states of a batch read, over rows of the node table. In A an item has an edge
 * of weight σ(w_i) to the user, and one of weight 1 to each of its attributes that is not closed.
 */
export interface Graphs {
  /** Each conversation's items. */
  readonly items: CompressedRows;
  /** For each entry of `items`, its user and its attributes, and the weights of those edges. */
  readonly neighbours: CompressedRows;
  readonly neighbourWeights: Float32Array;
  /** Each conversation's accepted attributes or, while it has none, its user. */
  readonly tokens: CompressedRows;
  /** For each entry of `items`, its edge to a token. Every candidate has every accepted attribute, so one serves all. */
  readonly tokenWeights: Float32Array;
}

const CLOSED = -1;

export function graphsOf(data: TrainingData, observations: readonly Observation[]): Graphs {
  const { firstItem, firstAttribute, guest, count } = nodesOf(data);
  const { offsets: starts, indices: attributes } = data.itemAttributes;
  const items = compressRows(
    observations.map((one) => one.items),
    count,
  );
  let mostEdges = items.indices.length;
  for (const item of items.indices) mostEdges += degreeOf(data.itemAttributes, item);
  const offsets = new Int32Array(items.indices.length + 1);
  const indices = new Int32Array(mostEdges);
  const values = new Float32Array(mostEdges);
  const tokenWeights = new Float32Array(items.indices.length);
  const degrees = new Int32Array(data.attributes.size);

  let row = 0;
  let edge = 0;
  for (const { user = guest, accepted, closed, items: own, weights } of observations) {
    let userDegree = 0;
    for (let i = 0; i < own.length; i++) {
      userDegree += weights[i];
      for (let at = starts[own[i]]; at < starts[own[i] + 1]; at++) degrees[attributes[at]]++;
    }
    for (const attribute of closed) degrees[attribute] = CLOSED;
    const firstEdge = edge;
    for (let i = 0; i < own.length; i++, row++) {
      const toUser = edge++;
      indices[toUser] = user;
      values[toUser] = weights[i] / Math.sqrt(userDegree);
      for (let at = starts[own[i]]; at < starts[own[i] + 1]; at++) {
        if (degrees[attributes[at]] === CLOSED) continue;
        indices[edge] = firstAttribute + attributes[at];
        values[edge++] = 1 / Math.sqrt(degrees[attributes[at]]);
      }
      const scale = 1 / Math.sqrt(weights[i] + (edge - toUser - 1));
      for (let at = toUser; at < edge; at++) values[at] *= scale;
      tokenWeights[row] = accepted.length > 0 ? scale / Math.sqrt(own.length) : values[toUser];
      items.indices[row] += firstItem;
      offsets[row + 1] = edge;
    }
    for (let at = firstEdge; at < edge; at++) {
      if (indices[at] !== user) degrees[indices[at] - firstAttribute] = 0;
    }
    for (const attribute of closed) degrees[attribute] = 0;
  }

  const tokens = observations.map(({ user = guest, accepted }) =>
    accepted.length > 0 ? accepted.map((attribute) => firstAttribute + attribute) : [user],
  );
  return {
    items,
    neighbours: { columns: count, offsets, indices: indices.subarray(0, edge) },
    neighbourWeights: values.subarray(0, edge),
    tokens: compressRows(tokens, count),
    tokenWeights,
  };
}
