import louvain from "graphology-communities-louvain";
import { forEachConnectedComponentOrder } from "graphology-components";
import { Random } from "../random";
import { transpose, union } from "../relation";
import type { TrainingData } from "../training-data";
import { toGraphology } from "./to";

/** The shape of the friend graph, among users with a link and without regard to direction. */
export interface FriendStructure {
  readonly components: number;
  readonly largestComponent: number;
  /** Found by the Louvain method. */
  readonly communities: number;
  readonly largestCommunity: number;
  /** Near 0 if links ignore the communities, near 1 if they stay inside them. */
  readonly modularity: number;
}

/** Undefined if there are no links. */
export function friendStructure(data: TrainingData, seed = 1): FriendStructure | undefined {
  if (data.friends.indices.length === 0) return undefined;
  const friends = union(data.friends, transpose(data.friends));
  const graph = toGraphology({ ...data, friends, directed: false }, ["user-user"]);
  for (const loner of graph.filterNodes((node) => graph.degree(node) === 0)) graph.dropNode(loner);

  let [components, largestComponent, largestCommunity] = [0, 0, 0];
  forEachConnectedComponentOrder(graph, (order) => {
    components++;
    largestComponent = Math.max(largestComponent, order);
  });
  const random = new Random(seed, "communities");
  const found = louvain.detailed(graph, { rng: () => random.float(), getEdgeWeight: null });
  const sizes = new Int32Array(found.count);
  for (const community of Object.values(found.communities))
    largestCommunity = Math.max(largestCommunity, ++sizes[community]);
  return { components, largestComponent, communities: found.count, largestCommunity, modularity: found.modularity };
}
