import { type Relation, transpose, union } from "./relation";
import type { TrainingData } from "./training-data";

/** The four kinds of edge in SocialCRS's graph. */
export const EDGE_KINDS = ["user-item", "user-attribute", "item-attribute", "user-user"] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** users × attributes: those that the data states or, if it states none, those of each user's training items. */
export function userAttributeEdges({ userAttributes, train, itemAttributes }: TrainingData): Relation {
  if (userAttributes.indices.length > 0) return userAttributes;
  const lastUser = new Int32Array(itemAttributes.columns);
  const offsets = new Int32Array(train.rows + 1);
  /** Counts each user's attributes into `offsets`, and lists them if it is given the room. */
  const collect = (indices?: Int32Array): number => {
    let end = 0;
    lastUser.fill(-1);
    for (let user = 0; user < train.rows; offsets[++user] = end) {
      for (let pair = train.offsets[user]; pair < train.offsets[user + 1]; pair++) {
        const item = train.indices[pair];
        for (let at = itemAttributes.offsets[item]; at < itemAttributes.offsets[item + 1]; at++) {
          const attribute = itemAttributes.indices[at];
          if (lastUser[attribute] === user) continue;
          lastUser[attribute] = user;
          if (indices) indices[end] = attribute;
          end++;
        }
      }
      indices?.subarray(offsets[user], end).sort();
    }
    return end;
  };
  const indices = new Int32Array(collect());
  collect(indices);
  return { rows: train.rows, columns: itemAttributes.columns, offsets, indices };
}

/** The edges of one kind, and the node at which its rows and its columns begin. */
export function edgesOf(
  data: TrainingData,
  kind: EdgeKind,
): { edges: Relation; firstRow: number; firstColumn: number } {
  const firstItem = data.users.size;
  const firstAttribute = firstItem + data.items.size;
  switch (kind) {
    case "user-item":
      return { edges: data.train, firstRow: 0, firstColumn: firstItem };
    case "user-attribute":
      return { edges: userAttributeEdges(data), firstRow: 0, firstColumn: firstAttribute };
    case "item-attribute":
      return { edges: data.itemAttributes, firstRow: firstItem, firstColumn: firstAttribute };
    case "user-user":
      return { edges: data.friends, firstRow: 0, firstColumn: 0 };
  }
}

/** SocialCRS's graph G. Its nodes are the users, then the items, then the attributes, and every edge runs both ways. */
export function heterogeneousGraph(data: TrainingData, kinds: readonly EdgeKind[] = EDGE_KINDS): Relation {
  // Written in this order, each node's neighbours ascend, so nothing is sorted.
  const order = ["user-user", "user-item", "user-attribute", "item-attribute"] as const;
  const blocks = order.filter((kind) => kinds.includes(kind)).map((kind) => edgesOf(data, kind));
  const links = blocks.find(({ firstColumn }) => firstColumn === 0);
  if (links) links.edges = union(links.edges, transpose(links.edges));
  const forEachEdge = (visit: (from: number, to: number) => void): void => {
    for (const block of blocks) {
      const { edges, firstRow, firstColumn } = block;
      for (let row = 0; row < edges.rows; row++) {
        for (let at = edges.offsets[row]; at < edges.offsets[row + 1]; at++) {
          visit(firstRow + row, firstColumn + edges.indices[at]);
          if (block !== links) visit(firstColumn + edges.indices[at], firstRow + row);
        }
      }
    }
  };
  const nodes = data.users.size + data.items.size + data.attributes.size;
  const offsets = new Int32Array(nodes + 1);
  forEachEdge((from) => offsets[from + 1]++);
  for (let node = 0; node < nodes; node++) offsets[node + 1] += offsets[node];
  const indices = new Int32Array(offsets[nodes]);
  const ends = offsets.slice();
  forEachEdge((from, to) => {
    indices[ends[from]++] = to;
  });
  return { rows: nodes, columns: nodes, offsets, indices };
}

/** SocialCRS's subgraph G_U, over users alone. Row u lists who influences u, so directed links keep their direction. */
export function socialGraph(data: TrainingData): Relation {
  return data.friends;
}
