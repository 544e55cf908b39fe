import { join } from "node:path";
import { openLive } from "@socialrec/live";
import { expect, test, vi } from "vitest";
import { cwd, json } from "./cli";

vi.stubEnv("SOCIALREC_DATABASE_URL", undefined);

test("refresh trains on the log, and other commands then know its users", async () => {
  json("generate refreshed-data --users 40 --items 100");
  const before = json("train refreshed-data --out refreshed --model popular");
  const live = await openLive(join(cwd, "refreshed"));
  const [best, second] = live.run.recommend({});
  await live.write({ interactions: [{ user: "newcomer", item: best.id }] }).finally(() => live.close());
  const after = json("refresh refreshed");
  expect(after).toMatchObject({ model: "popular", changes: 1, position: 1 });
  expect(after.fingerprint).not.toBe(before.fingerprint);
  const listed = JSON.stringify(json("recommend refreshed --user newcomer"));
  expect([listed.includes(`"${best.id}"`), listed.includes(`"${second.id}"`)]).toEqual([false, true]);
});
