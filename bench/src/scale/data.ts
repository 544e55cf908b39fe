import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generateRows, Random, type Rows } from "@socialrec/graph-data";
import { writeRows } from "@socialrec/graph-data/node";

function yelp(times: number): Rows {
  const [users, items, interactions] = [27_675, 70_311, 1_368_606].map((count) => times * count);
  return generateRows({ users, items, interactions, attributes: 590, friends: 25 });
}

/** Enough users for 50,000 friends, and otherwise small, so that every model can be tried. */
const PLAIN = { users: 50_001, items: 10_000, interactions: 250_000, attributes: 100, friends: 4 };
const MANY_ATTRIBUTES = 100_000;

/** The plain data with a friend of everyone, an item that everyone has, a user with nearly every item, and rare tags. */
function skewed(): Rows {
  const rows = generateRows(PLAIN);
  const random = new Random(1, "skew");
  const users = [...new Set(Array.from(rows.interactions, ({ user }) => user))];
  const items = Array.from(rows.items, ({ item }) => item);
  const [hub, collector] = users;
  return {
    ...rows,
    friends: [...rows.friends, ...users.slice(1).map((friend) => ({ user: hub, friend }))],
    interactions: [
      ...rows.interactions,
      ...users.map((user) => ({ user, item: items[0] })),
      ...items.slice(5).map((item) => ({ user: collector, item })),
    ],
    itemAttributes: [
      ...rows.itemAttributes,
      ...Array.from({ length: MANY_ATTRIBUTES }, (_, tag) => ({
        item: items[random.int(items.length)],
        attribute: `tag${tag}`,
      })),
    ],
  };
}

const DATA = {
  yelp1: () => yelp(1),
  yelp10: () => yelp(10),
  plain: () => generateRows(PLAIN),
  skewed,
  /** Very many ids and few pairs: a wide model of it is large, and quick to train. */
  sparse: () => generateRows({ users: 200, items: 400_000, interactions: 4000, attributes: 0, friends: 4 }),
} satisfies Record<string, () => Rows>;

/** The id of a user who is in every one of these data sets. */
export const FIRST_USER = String([...generateRows({ users: 1 }).interactions][0].user);

export type DataName = keyof typeof DATA;

/** The folder of one of the generated data sets. It is written on first use, and kept. */
export async function dataFolder(workspace: string, name: DataName): Promise<string> {
  const folder = join(workspace, name);
  if (existsSync(folder)) return folder;
  const unfinished = `${folder}.partial`;
  rmSync(unfinished, { recursive: true, force: true });
  await writeRows(unfinished, DATA[name]());
  renameSync(unfinished, folder);
  return folder;
}
