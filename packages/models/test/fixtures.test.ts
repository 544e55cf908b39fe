import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openRun } from "@socialrec/models/node";
import { expect, test } from "vitest";

const pathOf = (name) => fileURLToPath(new URL(`fixtures/format-1/${name}`, import.meta.url));

test.for([
  ["blend", "planner"],
  ["samn", "planner"],
  ["socialcrs", "reinforce"],
])("a %s run of format 1 gives its lists, and converses with its %s", { timeout: 60_000 }, async ([model, policy]) => {
  const run = await openRun(pathOf(model));
  const { users } = JSON.parse(readFileSync(pathOf(`${model}.lists.json`), "utf8"));
  expect(users).toHaveLength(2);
  for (const { user, items } of users) {
    const expected = items.map((item) => ({ ...item, score: expect.closeTo(item.score, 3) }));
    expect(run.recommend(user, { k: 5 })).toEqual(expected);
  }
  expect(run.rulesOf({ policy }).fittedUnder).toBeDefined();
  const played = await run.simulate({ policy });
  expect(played.filter(({ success }) => success).length).toBeGreaterThan(0.9 * played.length);
  run.dispose();
});
