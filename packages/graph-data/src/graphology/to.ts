import Graph from "graphology";
import { EDGE_KINDS, type EdgeKind, edgesOf } from "../graphs";
import { rowOf } from "../relation";
import type { TrainingData } from "../training-data";

export type NodeKind = "user" | "item" | "attribute";

export type NodeAttributes = {
  kind: NodeKind;
  id: string;
  /** An item's name, or else the id. */
  label: string;
  /** Items only. */
  available?: boolean;
};

export type EdgeAttributes = {
  kind: EdgeKind;
  /** On user-attribute edges that the data does not state, and that come from the user's items. */
  derived?: true;
};

/**
 * The graph of the chosen kinds of edge, with the kinds of node that they join. A node's key is its kind and id, as in
 * `user:ada`. Edges are undirected, except directed links between users, which point at the one who is followed.
 */
export function toGraphology(
  data: TrainingData,
  kinds: readonly EdgeKind[] = EDGE_KINDS,
): Graph<NodeAttributes, EdgeAttributes> {
  const chosen = [...new Set(kinds)];
  const arrows = data.directed && chosen.includes("user-user");
  const type = arrows ? (chosen.length > 1 ? "mixed" : "directed") : "undirected";
  const graph = new Graph<NodeAttributes, EdgeAttributes>({ type, allowSelfLoops: false });
  const endsOf = (kind: EdgeKind): NodeKind[] => kind.split("-") as NodeKind[];
  const keys = new Map<NodeKind, string[]>();
  for (const kind of new Set(chosen.flatMap(endsOf))) {
    const add = (id: string, index: number): string => {
      const item = kind === "item" && { label: data.itemNames[index], available: data.available[index] === 1 };
      return graph.addNode(`${kind}:${id}`, { kind, id, label: id, ...item });
    };
    keys.set(kind, data[`${kind}s`].ids.map(add));
  }
  for (const kind of chosen) {
    const [from, to] = endsOf(kind).map((end) => keys.get(end) ?? []);
    const derived = kind === "user-attribute" && data.userAttributes.indices.length === 0;
    const { edges } = edgesOf(data, kind);
    for (let row = 0; row < edges.rows; row++) {
      for (const column of rowOf(edges, row)) {
        const attributes: EdgeAttributes = derived ? { kind, derived } : { kind };
        if (kind === "user-user" && arrows) graph.addDirectedEdge(from[row], to[column], attributes);
        else if (kind !== "user-user" || row < column) graph.addUndirectedEdge(from[row], to[column], attributes);
      }
    }
  }
  return graph;
}
