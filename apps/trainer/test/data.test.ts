import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cwd, json, trainer } from "./cli";

function folder(name, files) {
  mkdirSync(join(cwd, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, name, file), text);
}

test("generate writes data that inspect counts", () => {
  json("generate made --users 80 --items 120 --attributes 9 --interactions 1000");
  const inspection = json("inspect made");
  expect(inspection).toMatchObject({ users: 80, items: 120, attributes: 9, interactions: 1000, warnings: [] });
  expect(inspection.split).toEqual({ by: "random", train: 700, valid: 200, test: 100 });
  expect(inspection.friendGraph.modularity).toBeGreaterThan(0.3);
  expect(inspection.policies.find(({ name }) => name === "max-entropy").models).toContain("popular");
  expect(trainer("generate made")).toMatchObject({ status: 2, stderr: expect.stringMatching(/not empty/) });
});

test("inspect says what it read, dropped and cannot do, in text that a terminal will not act on", () => {
  folder("shop", { "orders.csv": "Email,SKU,Qty,Note\u001b[2J\na,x,1,\na,x,2,\n,x,1,\nb,y,-1,\n" });
  const { stdout } = trainer("inspect shop");
  expect(stdout).toContain("Email → user, SKU → item, Qty → quantity");
  expect(stdout).toContain("ignored: Note\\u001b[2J");
  expect(stdout).toContain("rows that repeat a pair: 1");
  expect(stdout).toContain("known but not liked: 1");
  expect(stdout).toContain("rows without a user were dropped: 1, the first on line 4");
  expect(stdout).toMatch(/socialcrs: can train, but without friends or attributes/);
  expect(stdout).toMatch(/max-entropy.*needs item attributes/);
});

test("data flags settle a doubt, for train as for inspect", () => {
  folder("other", { "sales.csv": "Kunde;Artikel\n1;5\n2;6\n;6\n" });
  expect(trainer("inspect other --json")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/--user-column/),
  });
  const flags = "--user-column Kunde --item-column Artikel";
  expect(json(`inspect other ${flags}`).interactions).toBe(2);
  expect(trainer(`train other ${flags} --model popular --out run`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: sales.csv: rows without a user/),
  });
});
