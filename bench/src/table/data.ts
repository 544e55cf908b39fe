import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generateRows, type InteractionRow, Random, type Rows } from "@socialrec/graph-data";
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

/** The same pairs in random order, each with a date and a rating, as a log of events would have them. */
function asLog(rows: Rows): Rows {
  const [users, items]: InteractionRow["user"][][] = [[], []];
  for (const { user, item } of rows.interactions ?? []) {
    users.push(user);
    items.push(item);
  }
  function* shuffled(): Iterator<InteractionRow> {
    const random = new Random(1, "log");
    let time = Date.UTC(2020, 0);
    for (const row of random.permutation(users.length)) {
      time += 1000 * random.int(20);
      yield { user: users[row], item: items[row], time: new Date(time), rating: 1 + random.int(5) };
    }
  }
  return { ...rows, interactions: { [Symbol.iterator]: shuffled } };
}

function pairs(interactions: number): Rows {
  return generateRows({ users: interactions / 50, items: interactions / 100, interactions, attributes: 590 });
}

/** Dated, with a price and a year for each item. */
function shop(): Rows {
  const rows = generateRows({ users: 20_000, items: 100_000, interactions: 400_000, attributes: 600 });
  const items = Array.from(rows.items, (row, at) => ({ ...row, fields: { price: at % 200, year: 1950 + (at % 70) } }));
  return asLog({ ...rows, items });
}

const DATA: Readonly<Record<string, () => Rows>> = {
  yelp1: () => yelp(1),
  yelp10: () => yelp(10),
  pairs1m: () => pairs(1_000_000),
  pairs10m: () => pairs(10_000_000),
  log10m: () => asLog(pairs(10_000_000)),
  shop,
  skewed,
  /** Very many ids and few pairs: a wide model of it is large, and quick to train. */
  sparse: () => generateRows({ users: 200, items: 400_000, interactions: 4000, attributes: 0, friends: 4 }),
};

export function isGenerated(name: string): boolean {
  return Object.hasOwn(DATA, name);
}

/** The folder of one of the generated data sets. It is written on first use, and kept. */
export async function dataFolder(workspace: string, name: string): Promise<string> {
  const folder = join(workspace, name);
  if (existsSync(folder)) return folder;
  const unfinished = `${folder}.partial`;
  rmSync(unfinished, { recursive: true, force: true });
  await writeRows(unfinished, DATA[name]());
  renameSync(unfinished, folder);
  return folder;
}
