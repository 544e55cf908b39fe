import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitted, reporter, settle, topLists } from "@socialrec/algorithms";
import { datasetFromRows, extendQuery, GUEST, mergeSplits, queryOf, Random } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import { expect, test } from "vitest";

const likes = { ann: ["jazz1"], bob: ["jazz1", "jazz2"], cat: ["rock1", "rock2", "rock3"], dan: ["folk1"] };
const dataset = datasetFromRows({
  interactions: Object.entries(likes).flatMap(([user, items]) => items.map((item) => ({ user, item }))),
});

const data = mergeSplits(dataset);

test("the manual's model serves users, newcomers and fresh history", async ({ onTestFinished }) => {
  const manual = readFileSync(new URL("../../../docs/reference/contributing.md", import.meta.url), "utf8");
  const [, source] = manual.match(/## Adding a model.*?```ts\n(.*?)```/s);
  const folder = mkdtempSync(join(import.meta.dirname, "example-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "model.ts"), source.replace(/"\.\.\/\w+"/g, '"@socialrec/algorithms"'));
  const { friendsHave } = await import(join(folder, "model.ts"));

  await useBackend("wasm");
  const context = { data, valid: dataset.valid, random: new Random(1), progress: reporter({}) };
  const { model } = await fitted(
    friendsHave,
    await settle(friendsHave, friendsHave.options.parse({}), context),
    context,
  );
  const best = (query) =>
    data.items.ids[topLists(model, data, [query], { k: 1, forAll: query.history.items }).indices[0]];
  const ann = queryOf(data, data.users.indexOf("ann"));
  const items = ["rock1", "rock2"].map((id) => data.items.indexOf(id));

  expect(best(ann)).toBe("jazz2");
  expect(best(extendQuery(ann, { items }))).toBe("rock3");
  expect(best(extendQuery(GUEST, { items }))).toBe("rock3");
  expect(best(extendQuery(GUEST, { friends: [data.users.indexOf("cat")] }))).toBe("rock1");
});
