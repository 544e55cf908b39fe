import { generateDataset } from "@socialrec/graph-data";

export const dataset = generateDataset({ users: 40, items: 50, attributes: 4, interactions: 500, seed: 1 });
export const settings = { model: "bpr", options: { epochs: 5, patience: 2 }, seed: 7 };
