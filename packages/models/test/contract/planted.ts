import { datasetFromRows, Random } from "@socialrec/graph-data";

const range = (length) => Array.from({ length }, (_, i) => i);
const [GROUPS, ITEMS_A_GROUP, REGULARS_A_GROUP, QUIET_A_GROUP] = [4, 12, 12, 6];

/**
 * A checkerboard: each of four groups of users likes its own twelve items, and all items are about equally popular.
 * Regular users have most of their group's items. Quiet users have only the one item that everybody has, so nothing
 * but their friends tells their group. The collector has everything. Attributes cut across the groups.
 */
export function plantedRows() {
  const random = new Random(1);
  const rows = { train: [], valid: [], test: [], friends: [], itemAttributes: [{ item: "common", attribute: "tag0" }] };
  for (const group of range(GROUPS)) {
    const item = (i) => `item${group}-${i % ITEMS_A_GROUP}`;
    const regular = (i) => `regular${group}-${i}`;
    const addUser = (user, first, owned) => {
      rows.train.push({ user, item: "common" }, ...range(owned).map((i) => ({ user, item: item(first + 5 * i) })));
      rows.valid.push({ user, item: item(first + 5 * owned) });
      rows.test.push({ user, item: item(first + 5 * (owned + 1)) });
      const friends = Array.from(random.permutation(REGULARS_A_GROUP).subarray(0, 3), regular);
      rows.friends.push(...friends.filter((friend) => friend !== user).map((friend) => ({ user, friend })));
    };
    for (const i of range(REGULARS_A_GROUP)) addUser(regular(i), i, 8);
    for (const i of range(QUIET_A_GROUP)) addUser(`quiet${group}-${i}`, 2 * i, 0);
    for (const i of range(ITEMS_A_GROUP)) rows.itemAttributes.push({ item: item(i), attribute: `tag${i % 4}` });
  }
  rows.train.push(...rows.itemAttributes.map(({ item }) => ({ user: "collector", item })));
  return rows;
}

export const planted = datasetFromRows(plantedRows());

/** The share of one kind of user's first `k` recommendations that come from their own group. Chance is under a quarter. */
export function ownGroupShare(run, kind, k) {
  const users = planted.training.users.ids.filter((id) => id.startsWith(kind));
  const hits = run
    .recommendMany(users, { k })
    .flatMap((list, at) => list.filter(({ id }) => id.startsWith(`item${users[at][kind.length]}`)));
  return hits.length / (users.length * k);
}
