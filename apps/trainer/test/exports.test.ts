// From exports as they come to the lists that a shop would show.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readDataset } from "@socialrec/graph-data/node";
import { train } from "@socialrec/models";
import { expect, onTestFinished, test } from "vitest";
import { cwd } from "./cli";

const pathOf = (name) => fileURLToPath(new URL(`../../../packages/graph-data/test/cases/${name}`, import.meta.url));

/** Gives the ids of a person's list. */
async function listsOf(path, options = {}) {
  const run = await train(await readDataset(path, options), { threads: 1 });
  onTestFinished(() => run.dispose());
  return async (person = {}, options = {}) => (await run.recommend(person, options)).map(({ id }) => id);
}

test("a disliked item does not lead a guest's list", async () => {
  const list = await listsOf(pathOf("events-dislike"));
  expect((await list()).slice(0, 2).sort()).toEqual(["a", "b"]);
});

test("a viewed item can be offered, and a bought or refunded one cannot", async () => {
  const list = await listsOf(pathOf("ga4"));
  expect((await list({ user: "333.3" })).sort()).toEqual(["A", "C"]);
  expect(await list({ user: "555.5" })).not.toContain("B");
});

test.each([
  ["hidden-items", ["a", "c", "d"]],
  ["sold-out", ["a", "c"]],
  ["magento-store-views", ["mug", "pot"]],
  ["shopify-variants", ["C1", "M1"]],
])("a guest of %s is offered only what can be bought", async (name, offered) => {
  expect((await (await listsOf(pathOf(name)))()).sort()).toEqual(offered);
});

test("a list holds one belt, and none for whoever has one", async () => {
  const folder = join(cwd, "belts");
  cpSync(pathOf("shopify-variants"), folder, { recursive: true });
  const products = join(folder, "products_export.csv");
  writeFileSync(products, readFileSync(products, "utf8").replaceAll(",0\n", ",4\n"));
  const list = await listsOf(folder);
  expect((await list()).filter((id) => id.startsWith("B"))).toHaveLength(1);
  expect((await list({ user: "a" })).sort()).toEqual(["C1", "M1"]);
});

test("a variation has its product's tags", async () => {
  const list = await listsOf(pathOf("woo-variations"));
  expect(await list({}, { attributes: ["cotton"] })).toEqual([expect.stringMatching(/^tee-/)]);
});
