import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cwd, json, trainer } from "./cli";

// Every order holds one of five kits. The file lists "z", which is in every order, first.
const lines = Array.from({ length: 150 }, (_, order) => {
  const date = new Date(Date.UTC(2024, 0, 1 + order / 2)).toISOString();
  const items = ["z", ...[0, 1, 2].map((part) => `kit${order % 5}-${part}`), ...(order >= 140 ? ["new"] : [])];
  return items.map((item) => `o${order},u${order % 49},${item},${date}\n`).join("");
});
writeFileSync(join(cwd, "orders.csv"), `order_id,customer_id,sku,date\n${lines.join("")}`);

test("train measures dated orders beside best sellers, and its run gives carts and trends", () => {
  const { stdout } = trainer("train orders.csv --out run --threads 1");
  expect(stdout).toMatch(/valid +│ best sellers +│ test +│ best sellers/);
  expect(stdout).toContain("each from all that came before it");
  const { items } = json("together run --items kit1-0,kit1-1 --deny z,new -k 1");
  expect(items).toMatchObject([{ id: "kit1-2" }]);
  expect(json("trending run -k 1").items).toMatchObject([{ id: "new" }]);
});

test("replay gives a cart an order's first lines", () => {
  const { carts } = json("replay orders.csv --from 2024-03-01 --until 2024-03-11 --threads 1");
  expect(carts).toMatchObject({ orders: 20, model: { mean: expect.closeTo(1, 1) } });
  // Had the cart held the lowest ids, "z" would be left, which best sellers always find.
  expect(carts.bestSellers10Days.mean).toBeLessThan(0.7);
});
