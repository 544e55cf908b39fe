import { z } from "zod";
import type { CleanedDataset } from "../construct/assemble";
import { InputError } from "../errors";
import { LIMITS } from "../limits";
import { parseOptions, seedOption } from "../options";
import { filterPairs, type Relation, rowOf } from "../relation";
import { datasetFromRows, type Rows } from "../rows";
import { attributeId, itemName, userId } from "./names";
import { ordersOf, productsOf } from "./shop";
import { generateWorld } from "./world";

const count = z.number().int().min(0).max(LIMITS.ids);

export const generatorOptions = z.strictObject({
  users: count.min(1).default(500).describe("number of users"),
  items: count.min(1).default(1500).describe("number of items"),
  attributes: count.default(30).describe("number of attributes to draw from; an item has two to six"),
  interactions: z.number().int().min(1).optional().describe("number of distinct pairs (default: 30 a user)"),
  friends: count.default(8).describe("about how many friends a user has"),
  tastes: count.min(1).default(8).describe("number of planted tastes"),
  shop: z.boolean().default(false).describe("make a clothes shop with dated orders, prices and other fields"),
  seed: seedOption,
});

export type GeneratorOptions = z.input<typeof generatorOptions>;
export type GeneratedRows = Required<Pick<Rows, "interactions" | "friends" | "items" | "itemAttributes">>;

/** Rows made on demand, as often as they are asked for. */
function rowsOf<Row>(relation: Relation, make: (row: number, column: number) => Row): Iterable<Row> {
  return {
    *[Symbol.iterator](): Iterator<Row> {
      for (let row = 0; row < relation.rows; row++) for (const column of rowOf(relation, row)) yield make(row, column);
    },
  };
}

/**
 * Made-up film watchers with planted tastes, a popularity tail, and friends who share tastes and pass films on.
 * With `shop`, the same people buy clothes over a year.
 */
export function generateRows(options: GeneratorOptions = {}): GeneratedRows {
  const size = parseOptions("The generator", generatorOptions, options);
  const interactions = size.interactions ?? size.users * Math.min(30, Math.ceil(size.items / 5));
  if (Math.max(interactions, size.users * size.friends) > LIMITS.rows) {
    throw new InputError(`That is more than ${LIMITS.rows} interactions or links, the limit.`);
  }
  const worldSize = { ...size, interactions };
  const world = generateWorld(worldSize);
  const users = Array.from({ length: size.users }, (_, user) => userId(user));
  const items = Array.from({ length: size.items }, (_, item) => `film${item + 1}`);
  const links = filterPairs(world.friends, (user, friend) => user < friend);
  const friends = rowsOf(links, (user, friend) => ({ user: users[user], friend: users[friend] }));
  if (size.shop) {
    return {
      interactions: ordersOf(world, worldSize),
      friends,
      items: productsOf(world, worldSize),
      itemAttributes: [],
    };
  }
  return {
    interactions: rowsOf(world.likes, (user, item) => ({ user: users[user], item: items[item] })),
    friends,
    items: items.map((item, index) => ({ item, name: itemName(index) })),
    itemAttributes: rowsOf(world.itemAttributes, (item, trait) => ({
      item: items[item],
      attribute: attributeId(trait),
    })),
  };
}

/** `generateRows`, split 7:2:1 with the same seed or, for a shop, by time. */
export function generateDataset(options: GeneratorOptions = {}): CleanedDataset {
  return datasetFromRows(generateRows(options), { seed: options.seed });
}
