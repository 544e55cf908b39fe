import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { cwd, json, trainer } from "./cli";
import { copyOfTrainer, start, stepsIn } from "./studies";

const FIXTURE = new URL("fixtures/0.1.0/", import.meta.url);
const FIRST = "0.1.0 (8ae21bf)";
const COMPARE = "compare shop --config study.yaml --out study --threads 1";

const read = (name) => readFileSync(join(cwd, name), "utf8");
const saved = (name) => JSON.parse(readFileSync(new URL(`study/${name}/report.json`, FIXTURE), "utf8"));
const rowsIn = ({ tables }) => tables.flatMap(({ rows }) => rows);
const figuresIn = (report) =>
  rowsIn(report).map(({ label, metrics }) => [label, Object.values(metrics).map(({ bySeed }) => bySeed)]);

function run(line) {
  const { status, stdout, stderr } = trainer(`${line} --json`);
  expect(status, stderr).toBe(0);
  return { report: JSON.parse(stdout), work: stepsIn(stderr).map((name) => name.split(": ")[1]) };
}

function addRow(row) {
  appendFileSync(join(cwd, "study.yaml"), `      - ${JSON.stringify(row)}\n`);
}

beforeEach(() => {
  for (const name of readdirSync(cwd)) rmSync(join(cwd, name), { recursive: true });
  cpSync(FIXTURE, cwd, { recursive: true });
});

describe("a study of 0.1.0", () => {
  it("is reported whole, with the release that measured it, and its report is kept", () => {
    const { report } = run(`${COMPARE} --report-only`);
    expect(figuresIn(report)).toEqual(figuresIn(saved("report")));
    expect(rowsIn(report).map(({ measuredBy }) => measuredBy)).toEqual(Array(5).fill(FIRST));
    for (const name of ["report.html", "report.md", "report.tex", "tables/lists_shop_ndcg.csv"]) {
      expect(read(`study/report/${name}`)).toContain(`measured by ${FIRST}`);
    }
    expect(JSON.parse(read("study/report-1/report.json"))).toEqual(saved("report"));
  });

  it("gives its search again without any work", () => {
    const { report, work } = run("tune shop --model bpr --epochs 3 --search width=2,4 rate=0.05,0.2 --out study");
    const { trials, test } = saved("tuning");
    expect(work).toEqual([]);
    expect(report.trials).toEqual(trials.map((trial) => ({ ...trial, trainedBy: FIRST })));
    expect(figuresIn({ tables: [report.test] })).toEqual(figuresIn({ tables: [test] }));
  });

  it("does only the work of new rows, on its saved runs and its split", () => {
    addRow({
      label: "hasty",
      model: "blend",
      options: { width: 4, epochs: 1 },
      policy: "planner",
      policyOptions: { failureCost: 1 },
    });
    addRow({ model: "popular", policy: "max-entropy" });
    const { report, work } = run(COMPARE);
    expect(work.sort()).toEqual(["conversations", "conversations", "fitting planner"]);
    expect(figuresIn(report).slice(0, 5)).toEqual(figuresIn(saved("report")));
    for (const row of rowsIn(report).slice(5))
      expect([row.seeds, row.trainedBy, row.measuredBy]).toEqual([[1], FIRST, undefined]);
  });

  it("trains again where its runs are deleted or --redo says so, and calls that work ours", () => {
    rmSync(join(cwd, "study/work/files"), { recursive: true });
    addRow({ model: "popular", policy: "max-entropy" });
    expect(run(COMPARE).work).toEqual(["training popular", "conversations"]);
    expect(run(`${COMPARE} --redo model --only-table lists --only-model blend`).work).toEqual([
      "training blend",
      "lists",
    ]);
    const { report, work } = run(COMPARE);
    expect(work).toEqual([]);
    expect(rowsIn(report).map(({ trainedBy }) => trainedBy)).toEqual([
      FIRST,
      undefined,
      FIRST,
      FIRST,
      FIRST,
      undefined,
    ]);
  });

  it("is found where today's readers see more in the files by default", () => {
    const { report, work } = run("compare orders.csv --models popular --seeds 1 --out orders-study");
    expect(work).toEqual([]);
    expect(rowsIn(report)).toMatchObject([
      { measuredBy: FIRST, command: expect.stringContaining("--field-columns none") },
    ]);
  });

  it("does not stand in for other options", () => {
    expect(run("compare shop --models blend --set width=4 --seeds 1 --out study").work).toEqual([
      "training blend",
      "lists",
    ]);
  });

  it("is still reported, but not built on, when the data reads otherwise", () => {
    appendFileSync(join(cwd, "shop/friends.csv"), "ada,newcomer\n");
    expect(figuresIn(run(`${COMPARE} --report-only`).report)).toEqual(figuresIn(saved("report")));
    expect(read("study/report/report.md")).toContain("Today's reading of it differs");
    expect(run(`${COMPARE} --only-model popular`).work).toEqual(["training popular", "lists"]);
  });
});

it("finds the work of a release with another version and other defaults", async () => {
  const line = "compare shop --models bpr --set epochs=2 --seeds 1 --out later";
  const other = copyOfTrainer("0.0.1", (code) =>
    code.replace(/(models: byName\(models\w*, \(\{ options\w* \}\) => )([\w.]+\(\{\}\))/, "$1({ ...$2, width: 3 })"),
  );
  const first = start(line, {}, other);
  expect(await first.ended, first.log()).toBe(0);
  const { report, work } = run(line);
  expect(work).toEqual([]);
  expect(rowsIn(report)[0]).toMatchObject({ options: { width: 3 }, measuredBy: expect.stringMatching(/^0\.0\.1/) });
  rmSync(join(cwd, "shop"), { recursive: true });
  expect(json("compare --out later --report-only").tables).toEqual(report.tables);
});
