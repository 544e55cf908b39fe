import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { datasetFromRows, train } from "@socialrec/models";
import { saveRun } from "@socialrec/models/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLive } from "../src";

vi.stubEnv("SOCIALREC_DATABASE_URL", undefined);

const urlOf = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** Opening a log writes to it. */
function copyOf(name) {
  const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(urlOf(name), folder, { recursive: true });
  return folder;
}

async function open(folder) {
  const live = await openLive(folder);
  onTestFinished(() => live.close());
  return live;
}

test("a log of version 1 opens whole, gives its lists and knows its batches", async () => {
  const live = await open(copyOf("version-1"));
  const { users, catalogue } = live.run.snapshot;
  expect([live.run.manifest.log.position, live.status.position, live.status.skipped]).toEqual([3, 9, 0]);
  expect(catalogue.fieldsOf(catalogue.items.indexOf("cape"))).toEqual({ price: 29 });
  expect(catalogue.availability[catalogue.items.indexOf("sku1")]).toBe(0);
  expect([...live.run.snapshot.friendsOf(users.indexOf("newcomer"))]).toEqual([users.indexOf("ben")]);
  const lists = JSON.parse(readFileSync(urlOf("version-1.lists.json"), "utf8"));
  expect(lists).toHaveLength(2);
  for (const { user, items } of lists) {
    const expected = items.map((item) => ({ ...item, score: expect.closeTo(item.score, 3) }));
    expect(live.run.recommend(user, { k: 5 })).toEqual(expected);
  }
  const again = { id: "first", items: [{ item: "cape", name: "Rain cape", fields: { price: 35 } }] };
  expect(await live.write(again)).toEqual({ position: 1, duplicate: true });
});

test("a user whom a log of version 1 has erased is forgotten again if an export has them", async () => {
  const folder = copyOf("version-1");
  const interactions = ["ada", "ben"].flatMap((user) => ["sku1", "sku2"].map((item) => ({ user, item })));
  await saveRun(await train(datasetFromRows({ interactions }), { model: "popular" }), folder, { force: true });
  const { users } = (await open(folder)).run.snapshot;
  expect(["ada", "ben"].filter((user) => users.find(user) !== undefined)).toEqual(["ben"]);
});
