import { createPolicy, fitPolicy, protocolOf } from "@socialrec/crs-policy";
import { columnCounts, datasetFromRows, generateDataset, Random } from "@socialrec/graph-data";

export const dataset = generateDataset({ users: 150, items: 600, attributes: 16, interactions: 3000, seed: 1 });
export const data = dataset.training;

/** Gives everyone the same scores. */
export function scorerOf(row, attributes = 0) {
  return {
    scoreItems: (conversations) => Float32Array.from(conversations.flatMap(() => [...row])),
    scoreAttributes: (conversations) => new Float32Array(conversations.length * attributes),
  };
}

export const popularity = scorerOf(Array.from(columnCounts(data.train), Math.log1p), data.attributes.size);

/** A factorisation machine with seeded random vectors. */
export function randomMachine(width = 8) {
  const random = new Random(2);
  const table = ({ size }) => ({ width, values: new Float32Array(size * width).map(() => random.normal() / 2) });
  const tables = { users: table(data.users), items: table(data.items), attributes: table(data.attributes) };
  const row = (kind, at) => tables[kind].values.subarray(at * width, (at + 1) * width);
  return {
    factorization: () => tables,
    userVectors: () => tables.users,
    itemVectors: () => tables.items,
    attributeVectors: () => tables.attributes,
    scoreAttributes: (conversations) =>
      Float32Array.from(conversations.flatMap(() => data.attributes.ids.map((_, at) => at))),
    scoreItems(conversations) {
      const scores = new Float32Array(conversations.length * data.items.size);
      for (const [at, { person, acceptedAttributes }] of conversations.entries()) {
        const terms = acceptedAttributes.map((attribute) => row("attributes", attribute));
        for (const term of typeof person === "number" ? [row("users", person), ...terms] : terms) {
          for (let i = 0; i < tables.items.values.length; i++)
            scores[at * data.items.size + Math.floor(i / width)] += term[i % width] * tables.items.values[i];
        }
      }
      return scores;
    },
  };
}

export function fittingContext(overrides = {}) {
  const progress = async () => {};
  return {
    data,
    scorer: popularity,
    valid: dataset.valid,
    protocol: protocolOf(),
    random: new Random(1),
    progress,
    ...overrides,
  };
}

export async function fitted(name, options = {}, overrides = {}) {
  const context = fittingContext(overrides);
  return createPolicy(name, context, options, await fitPolicy(name, context, options));
}

/** A catalogue in which item i has the attributes `tags[i]`, letters that index in order, and the one user has item 0. */
export function catalogue(tags) {
  const id = (item) => `i${String(item).padStart(5, "0")}`;
  return datasetFromRows({
    train: [{ user: "ann", item: id(0) }],
    valid: [{ user: "ann", item: id(1) }],
    test: [],
    items: tags.map((_, item) => ({ item: id(item) })),
    itemAttributes: tags.flatMap((letters, item) => [...letters].map((attribute) => ({ item: id(item), attribute }))),
  }).training;
}

export const want = (attribute) => ({ type: "want", attribute });
export const answer = (attribute, given) => ({ type: "answer", attribute, answer: given });
export const reject = (...items) => ({ type: "reject", items });

export const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
export const successRate = (played) => mean(played.map(({ success }) => success));
export const averageTurns = (played) => mean(played.map((one) => (one.success ? one.turn : 15)));

/** A catalogue in which item i has the fields `fields[i]`, and the one user has item 0. */
export function shop(fields) {
  const id = (item) => `i${String(item).padStart(5, "0")}`;
  return datasetFromRows({
    train: [{ user: "ann", item: id(0) }],
    valid: [{ user: "ann", item: id(1) }],
    test: [],
    items: fields.map((own, item) => ({ item: id(item), fields: own })),
  }).training;
}

export const uniform = (items, options) =>
  createPolicy("planner", { data: items, scorer: popularity }, { prior: "uniform", ...options });
export const chances = (policy, conversation) =>
  new Map(policy.likeliest(conversation, 1000).map(({ item, probability }) => [item, probability]));
export const times = (count, tags) => new Array(count).fill(tags);
