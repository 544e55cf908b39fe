import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { datasetFromRows, generateRows } from "@socialrec/graph-data";
import { train } from "@socialrec/models";
import { saveRun } from "@socialrec/models/node";
import { afterAll, beforeAll, expect, test } from "vitest";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "socialrec-"));
const rows = generateRows({ users: 80, items: 400, attributes: 10, interactions: 1200, seed: 1 });
const items = [...rows.items].map((row) => ({ ...row, name: `\u001b[2J${row.name}` }));
const dataset = datasetFromRows({ ...rows, items });

function simulator(line) {
  return spawnSync(process.execPath, [cli, "run", ...line.split(" ")], { cwd, encoding: "utf8" });
}

function json(line) {
  const { status, stdout, stderr } = simulator(`${line} --json`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

beforeAll(async () => {
  const run = await train(dataset, { model: "popular" });
  await saveRun(run, join(cwd, "run"));
  run.dispose();
});
afterAll(() => rmSync(cwd, { recursive: true }));

test("plays every test pair with the planner, and its figures agree with its transcripts", () => {
  const report = json("run --transcripts 1000");
  const conversations = dataset.test.pairs.indices.length;
  expect(report).toMatchObject({ policy: "planner", split: "test", sampled: false, conversations });
  expect(report.warm.conversations + report.cold.conversations).toBe(conversations);
  expect(report.conversationsPerSecond).toBeGreaterThan(0);

  const turns = report.transcripts.map(({ success, events }) => (success ? events.length - 1 : Infinity));
  expect(report["sr@3"]).toBe(turns.filter((turn) => turn <= 3).length / conversations);
  expect(report["sr@15"]).toBe(turns.filter((turn) => turn <= 15).length / conversations);
  expect(report.averageTurns).toBeCloseTo(turns.reduce((sum, turn) => sum + Math.min(turn, 15), 0) / conversations);
  expect(report.intervals.hdcg[0]).toBeLessThan(report.hdcg);
});

test("passes the rules and the sample on, and repeats its results", () => {
  const line =
    "run --policy max-entropy --split valid --limit 50 --on-no drop --unsure 1 --max-turns 4 --transcripts 50";
  const report = json(line);
  expect(report).toMatchObject({ conversations: 50, sampled: true, onNo: "drop" });
  expect(report["sr@5"]).toBeUndefined();
  const answers = report.transcripts.flatMap(({ events }) => events.flatMap(({ answer }) => answer ?? []));
  expect(new Set(answers)).toEqual(new Set(["unsure"]));
  expect(json(line).transcripts).toEqual(report.transcripts);
});

test("prints names from the data as text", () => {
  const { stdout } = simulator("run --prior uniform --limit 5 --transcripts 1");
  expect(stdout).toContain("is after \\u001b[2J");
  expect(stdout).not.toContain("\u001b");
});

test.each([
  ["nowhere", /nowhere/],
  ["run --policy reinforce", /socialcrs/],
  ["run --policy max-entropy --prior uniform", /belongs to planner/],
  ["run --wrong 0.6 --unsure 0.6", /add up to at most 1/],
])("refuses %s", (line, message) => {
  const { status, stderr } = simulator(line);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test("plays people's own answers with options beside a list, and logs what a shop would see", () => {
  const { users, items, attributes } = dataset.training;
  const [first, second] = attributes.ids;
  const people = users.ids
    .slice(0, 30)
    .map((user, at) => ({ user, item: items.ids[13 * at], opening: first, yes: [first, second, "no such word"] }));
  writeFileSync(join(cwd, "people.jsonl"), `\ufeff${people.map((one) => JSON.stringify(one)).join("\r\n")}\r\n\r\n`);
  const report = json("run --people people.jsonl --choices 3 --with-list --log log.jsonl");
  const log = readFileSync(join(cwd, "log.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  expect(report).toMatchObject({ conversations: 30, choices: 3, withList: true });
  expect(log.filter(({ accepted }) => accepted !== null)).toHaveLength(Math.round(30 * report["sr@15"]));
  expect(log.map(({ user, accepted }, at) => [user, accepted ?? people[at].item])).toEqual(
    people.map(({ user, item }) => [user, item]),
  );
  expect(log.map(({ events }) => events[0])).toEqual(people.map(() => ({ type: "want", attribute: first })));
  const chosen = log.flatMap(({ events }) => events.filter(({ type }) => type === "choose"));
  expect(chosen.length).toBeGreaterThan(30);
  for (const { options, picked, rejected } of chosen) {
    expect([options.length <= 3, rejected.length]).toEqual([true, 10]);
    expect(picked).toEqual(options.filter((option) => option === first || option === second));
  }
});

test.each([
  ['{"user": "a", "item": "b", "yes": []}\n{"user"', "bad.jsonl, line 2: this is not JSON"],
  ['\n{"user": "a", "item": "b", "yes": "rock"}', "bad.jsonl, line 2: yes:"],
  ['{"user": "a", "item": "nothing", "yes": []}', '"nothing"'],
  ["", "bad.jsonl is empty"],
])("refuses the people %j", (text, message) => {
  writeFileSync(join(cwd, "bad.jsonl"), text);
  expect(simulator("run --people bad.jsonl")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
