import type { TrainingData } from "./dataset";
import { pairRows, type Relation, relationOf, rowOf } from "./relation";

/** The four kinds of edge in SocialCRS's graph. */
export const EDGE_KINDS = ["user-item", "user-attribute", "item-attribute", "user-user"] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** users × attributes: those that the data states or, if it states none, those of each user's training items. */
export function userAttributeEdges({ userAttributes, train, itemAttributes }: TrainingData): Relation {
  if (userAttributes.indices.length > 0) return userAttributes;
  const users: number[] = [];
  const attributes: number[] = [];
  const lastUser = new Int32Array(itemAttributes.columns).fill(-1);
  for (let user = 0; user < train.rows; user++) {
    for (const item of rowOf(train, user)) {
      for (const attribute of rowOf(itemAttributes, item)) {
        if (lastUser[attribute] === user) continue;
        lastUser[attribute] = user;
        users.push(user);
        attributes.push(attribute);
      }
    }
  }
  return relationOf(train.rows, itemAttributes.columns, users, attributes);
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
  const blocks = kinds.map((kind) => edgesOf(data, kind));
  const size = blocks.reduce((total, { edges }) => total + 2 * edges.indices.length, 0);
  const [from, to] = [new Int32Array(size), new Int32Array(size)];
  let at = 0;
  for (const { edges, firstRow, firstColumn } of blocks) {
    pairRows(edges).forEach((row, pair) => {
      from[at] = to[at + 1] = firstRow + row;
      to[at] = from[at + 1] = firstColumn + edges.indices[pair];
      at += 2;
    });
  }
  const nodes = data.users.size + data.items.size + data.attributes.size;
  return relationOf(nodes, nodes, from, to);
}

/** SocialCRS's subgraph G_U, over users alone. Row u lists who influences u, so directed links keep their direction. */
export function socialGraph(data: TrainingData): Relation {
  return data.friends;
}
