import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateRows, toCsv } from "@socialrec/graph-data";
import { beforeAll, describe, expect, test } from "vitest";
import { cli, cwd, json, trainer } from "./cli";

const rows = generateRows({ users: 60, items: 80, attributes: 6, interactions: 900, seed: 1 });
const interactions = [...rows.interactions];
const [{ user, item }] = interactions;
const HOSTILE_NAME = "=cmd()\u001b[2J";

beforeAll(() => {
  mkdirSync(join(cwd, "data"));
  const write = (name, header, records) =>
    writeFileSync(
      join(cwd, "data", name),
      toCsv([header, ...[...records].map((row) => header.map((key) => row[key]))]),
    );
  write("interactions.csv", ["user", "item"], interactions);
  write("friends.csv", ["user", "friend"], rows.friends);
  write("item_attributes.csv", ["item", "attribute"], rows.itemAttributes);
  write(
    "items.csv",
    ["item", "name"],
    [...rows.items].map((row) => ({ ...row, name: HOSTILE_NAME })),
  );
});

describe("pipeline samn", () => {
  let trained: Record<string, unknown>;
  beforeAll(() => {
    trained = json("pipeline samn data --out samn --epochs 3");
  });

  test("reports what evaluate finds in the saved run", () => {
    expect(trained).toMatchObject({ model: "samn", epochs: 3, refitted: true });
    expect(trained.samplesPerSecond).toBeGreaterThan(0);
    expect(trained.test["recall@50"]).toBeGreaterThan(trained.test["recall@10"]);
    expect(json("evaluate samn")).toEqual({ valid: trained.valid, test: trained.test });
  });

  test("explains a list by friends, and says who has the item", () => {
    const { items } = json(`recommend samn --user ${user} -k 3 --explain`);
    expect(items).toHaveLength(3);
    for (const { id, explanation } of items) {
      expect(explanation.friends.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 4);
      for (const friend of explanation.friends) {
        expect(friend.hasItem).toBe(interactions.some((row) => row.user === friend.id && row.item === id));
      }
    }
  });

  test("takes ids with a space after each comma", () => {
    const allow = [...rows.items].slice(0, 2).map((row) => row.item);
    const { items } = json(["recommend", "samn", "--allow", allow.join(", ")]);
    expect(items.map(({ id }) => id).sort()).toEqual(allow.sort());
  });

  test("keeps names inert in a terminal and a spreadsheet", () => {
    expect(trainer(`similar samn --item ${item} -k 1`).stdout).toContain("=cmd()\\u001b[2J");
    expect(json("recommend samn --all lists.csv -k 2")).toEqual({ file: "lists.csv", users: 60 });
    const lines = readFileSync(join(cwd, "lists.csv"), "utf8").trimEnd().split("\n");
    expect(lines).toHaveLength(1 + 60 * 2);
    expect(lines[1]).toContain("'=cmd()");
  });

  test.each([
    ["train missing --out samn", "samn already holds a run"],
    ["train data", "--out is required"],
    ["train data --out new --model bpr --width 100000000", /--width|GiB/],
    ["recommend samn --user nobody", 'Unknown user "nobody"'],
    ["recommend samn --all data/items.csv", "data/items.csv exists"],
    ["recommend samn --user ,", "--user names nobody"],
    ["recommend samn --all samn/manifest.json --force", "the name of a run's file"],
    ["train missing --out data/items.csv", "data/items.csv is a file"],
    ["pipeline socialcrs data --out new --valid-share 0", "Raise --valid-share"],
    ["evaluate ", "<run> is empty"],
    ["evaluate data", "data is not a run"],
    ["policy samn --policy reinforce", /samn cannot carry .*socialcrs/],
  ])("%s exits 2", (line, message) => {
    const { status, stdout, stderr } = trainer(line);
    expect(stderr).toMatch(message);
    expect({ status, stdout, wrote: existsSync(join(cwd, "new")) }).toEqual({ status: 2, stdout: "", wrote: false });
  });

  test.runIf(existsSync("/dev/full")).each(["--all", "-k 1"])("recommend %s says that the disk is full", (flags) => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, [cli, "recommend", "samn", ...flags.split(" ")], {
      cwd,
      stdio,
    });
    expect([status, `${stderr}`]).toEqual([
      2,
      "error: Cannot write the output: ENOSPC: no space left on device, write\n",
    ]);
  });
});

test("pipeline socialcrs plays every test pair, and its run takes a second policy", () => {
  const quick = "--imitation 100 --conversations 200";
  const result = json(`pipeline socialcrs data --out crs --epochs 2 --no-refit ${quick.replaceAll("--", "--policy-")}`);
  expect(result).toMatchObject({ model: "socialcrs", policy: "reinforce", conversations: 90 });
  expect(result["sr@15"]).toBeGreaterThan(0.5);
  json(`policy crs --policy reinforce --on-no drop ${quick}`);
  const { policies } = JSON.parse(readFileSync(join(cwd, "crs", "manifest.json"), "utf8"));
  expect(policies.map(({ name, protocol }) => `${name} ${protocol.onNo}`)).toEqual([
    "planner keep",
    "reinforce keep",
    "reinforce drop",
  ]);
  const report = json("evaluate crs --split valid");
  expect(Object.keys(report)).toEqual(["valid"]);
  expect(report.valid.itemAuc).toBeGreaterThan(0);
  expect(report.valid.attributeAuc).toBeGreaterThan(0);
});

test("--valid-only reports nothing of the test pairs", () => {
  const report = json("train data --model popular --valid-only");
  expect(report.valid["ndcg@10"]).toBeGreaterThan(0);
  expect(report).not.toHaveProperty("test");
});

test("Ctrl-C saves, and --resume reaches the run of an uninterrupted training", async () => {
  const line = "train data --model bpr --epochs 150 --patience 150 --no-refit";
  const child = spawn(process.execPath, [cli, ...line.split(" "), "--out", "stopped"], { cwd });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
    if (!child.killed && stderr.includes("epoch 2,")) child.kill("SIGINT");
  });
  expect(await once(child, "close")).toEqual([130, null]);
  expect(stderr).toContain("--resume");
  const resumed = trainer(`${line} --out stopped --resume --json`);
  expect(resumed.stderr).not.toContain("epoch 2,");
  expect(JSON.parse(resumed.stdout).fingerprint).toBe(json(`${line} --out whole`).fingerprint);
});

test("policy --logs refits the planner, and names the line that it cannot read", () => {
  json("train data --model popular --out talks");
  const [{ attribute }] = rows.itemAttributes;
  const line = JSON.stringify({ user, events: [{ type: "want", attribute }], accepted: item });
  writeFileSync(join(cwd, "talks.jsonl"), `${line}\n${line}\n`);
  expect(json("policy talks --policy planner --logs talks.jsonl")).toMatchObject({ logs: 2 });
  writeFileSync(join(cwd, "talks.jsonl"), `${line}\n${line.replace("want", "Want")}\n`);
  const { status, stderr } = trainer("policy talks --policy planner --logs talks.jsonl");
  expect([status, stderr]).toEqual([2, expect.stringContaining("talks.jsonl, line 2: events[0].type")]);
});
