import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { datasetFromRows, generateRows } from "../src";

const SIZE = { users: 60, items: 90, interactions: 900, seed: 3 };

test("a shop has dated orders and typed fields, and is the same each time", () => {
  const rows = generateRows({ ...SIZE, shop: true });
  const purchases = [...rows.interactions];
  expect(purchases).toHaveLength(900);
  expect(purchases).toEqual([...generateRows({ ...SIZE, shop: true }).interactions]);
  expect(new Set(purchases.map(({ time }) => new Date(time).getUTCFullYear()))).toEqual(new Set([2025]));
  const orders = new Set(purchases.map(({ order }) => order)).size;
  expect(orders).toBeLessThan(900);
  expect(new Set(purchases.map(({ order, user, time }) => `${order} ${user} ${time}`)).size).toBe(orders);
  const { splitBy, snapshot } = datasetFromRows(rows);
  expect(splitBy).toBe("time");
  const kinds = Object.fromEntries([...snapshot.catalogue.fields].map(([name, { kind }]) => [name, kind]));
  expect(kinds).toMatchObject({ type: "one", brand: "one", color: "one", price: "number", tags: "several" });
});

test("without it, the rows are those of 0.1.0", () => {
  const { interactions, friends, items, itemAttributes } = generateRows(SIZE);
  const text = JSON.stringify([interactions, friends, items, itemAttributes].map((table) => [...table]));
  expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toBe("1e492a0356e82499");
});
