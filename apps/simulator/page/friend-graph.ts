// The person in the middle and their friends around them: the more influence, the larger and the more thickly tied.
import { UndirectedGraph } from "graphology";
import Sigma from "sigma";
import type { NodeLabelDrawingFunction } from "sigma/rendering";
import type { Reply } from "../widget/client";

const LABEL_LENGTH = 12;
/** Friends' keys have a prefix, so no id can be mistaken for this one. */
const CENTRE = "centre";
const keyOf = (id: string): string => `friend ${id}`;

/** Friends in an order that sets those who know each other side by side. */
function ringOrder(graph: UndirectedGraph): string[] {
  const order = new Set<string>();
  const visit = (node: string): void => {
    if (order.has(node)) return;
    order.add(node);
    graph.forEachNeighbor(node, visit);
  };
  for (const node of graph.nodes().sort()) visit(node);
  return [...order];
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join("")}…` : name;
}

function graphOf({ friends, links }: Reply<"friends">, colour: (name: string) => string): UndirectedGraph {
  const graph = new UndirectedGraph();
  const strongest = friends[0].weight || 1;
  for (const { id, weight, hasItem } of friends) {
    const strength = weight / strongest;
    const color = colour(hasItem ? "owner" : weight > 0 ? "accent" : "faint");
    graph.addNode(keyOf(id), { label: shortened(id), strength, size: 5 + 10 * Math.sqrt(strength), color });
  }
  for (const [one, other] of links) graph.addEdge(keyOf(one), keyOf(other), { size: 2, color: colour("line") });
  const ring = ringOrder(graph);
  graph.addNode(CENTRE, { label: "You", x: 0, y: 0, size: 19, color: colour("text") });
  for (const [at, node] of ring.entries()) {
    const angle = Math.PI / 2 - (2 * Math.PI * at) / ring.length;
    graph.mergeNodeAttributes(node, { x: Math.cos(angle), y: Math.sin(angle) });
    graph.addEdge(CENTRE, node, { size: 2 + 6 * graph.getNodeAttribute(node, "strength"), color: colour("tie") });
  }
  return graph;
}

/** @returns what removes the drawing. It throws in a browser without WebGL. */
export function drawFriends(container: HTMLElement, reply: Reply<"friends">): () => void {
  const style = getComputedStyle(container);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const drawLabel: NodeLabelDrawingFunction = (context, { key, label, x, y, size }) => {
    const centre = key === CENTRE;
    const outward = y < container.clientHeight / 2 - 1 ? -1 : 1;
    context.font = `${centre ? 600 : 500} 12px ${style.fontFamily}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = colour(centre ? "surface" : "text");
    context.fillText(label ?? "", x, centre ? y : y + outward * (size + 10));
  };
  const sigma = new Sigma(graphOf(reply, colour), container, {
    allowInvalidContainer: true,
    defaultDrawNodeLabel: drawLabel,
    labelDensity: Number.POSITIVE_INFINITY,
    labelRenderedSizeThreshold: 0,
    stagePadding: 42,
  });
  sigma.setCustomBBox({ x: [-1, 1], y: [-1, 1] }).refresh();
  return () => sigma.kill();
}
