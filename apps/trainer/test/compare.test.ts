import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { policies } from "@socialrec/crs-policy";
import { summarizeConversations } from "@socialrec/eval";
import { type ReadDataset, readDataset } from "@socialrec/graph-data/node";
import { train } from "@socialrec/models";
import { split } from "shlex";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { processCount } from "../src/experiments/study";
import { cwd, json, trainer } from "./cli";
import { SMALL, start, stepsIn, workIn, writeConfig } from "./studies";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rowsOf = (report, id) => report.tables.find((table) => table.id === id).rows;

function compare(line) {
  const { status, stdout, stderr } = trainer(`compare ${line} --json`);
  return { status, stderr, steps: stepsIn(stderr), report: stdout && JSON.parse(stdout) };
}

const fm = { model: "fm", options: { epochs: 2 } };
const samn = { model: "samn", options: { epochs: 2, width: 16 } };
const reinforce = { ...fm, policy: "reinforce", policyOptions: { imitation: 32, conversations: 128 } };
const talks = [reinforce, { ...fm, policy: "max-entropy" }];
const tables = [
  { id: "lists", seeds: 2, rows: [{ model: "popular" }, samn] },
  { id: "keep", rows: talks },
  { id: "wrong", rules: { wrong: 0.3 }, rows: talks },
  { id: "auc", measure: "auc", rows: [fm] },
  { id: "case", measure: "attention", rows: [samn] },
  { id: "sample", limit: { shop: 7 }, rows: [{ model: "popular" }] },
];

let dataset: ReadDataset;
beforeAll(async () => {
  json(`generate shop ${SMALL}`);
  dataset = await readDataset(join(cwd, "shop"));
});

describe("a config", () => {
  let first: ReturnType<typeof compare>;
  beforeAll(() => {
    writeConfig("study.json", { tables });
    first = compare("shop --config study.json --out study --threads 2");
    expect(first.status, first.stderr).toBe(0);
  });

  it("trains each model and policy once, for all the tables and rules that use it", () => {
    const work = first.steps.map((name) => name.split(": ")[1]).filter((name) => /training|fitting/.test(name));
    const twice = ["training popular", "training samn"];
    expect(work.sort()).toEqual(["fitting reinforce", "training fm", ...twice, ...twice].sort());
  });

  it("gives the figures and intervals that the library gives", async () => {
    const lists = await train(dataset, { ...samn, seed: 2, refit: false, calibrate: false });
    const { bySeed } = rowsOf(first.report, "lists")[1].metrics["ndcg@10"];
    expect(bySeed[1]).toBeCloseTo((await lists.evaluate("test"))["ndcg@10"], 12);

    const run = await train(dataset, { ...fm, refit: false, calibrate: false });
    await run.trainPolicy("reinforce", { options: reinforce.policyOptions });
    const played = await run.simulate({ policy: "reinforce", wrong: 0.3 });
    const turns = mean(played.map((one) => (one.success ? one.turn : 15)));
    expect(rowsOf(first.report, "wrong")[0].metrics.averageTurns.mean).toBeCloseTo(turns, 12);
    const { itemAuc } = await run.evaluateAuc("test");
    for (const end of ["mean", "low", "high"]) {
      expect(rowsOf(first.report, "auc")[0].metrics.itemAuc[end]).toBeCloseTo(itemAuc[end], 12);
      const { averageTurns } = summarizeConversations(played);
      expect(rowsOf(first.report, "wrong")[0].metrics.averageTurns[end]).toBeCloseTo(averageTurns[end], 12);
    }
  });

  it("measures a sample where a table limits that data set", () => {
    const samples = Object.values(workIn("study")).filter(({ task }) => task.limit !== undefined);
    expect(samples.map(({ result }) => result.users.length)).toEqual([7]);
  });

  it("keeps a case study of attention, and a policy's learning curve", () => {
    const resultOf = (kind) => Object.values(workIn("study")).find(({ task }) => task.kind === kind).result;
    const { friends, items } = resultOf("attention");
    expect(items.map(({ liked }) => liked)).toEqual([true, true, true, false, false, false]);
    for (const shares of [...items.map(({ weights }) => weights), ...friends.map(({ aspects }) => aspects)]) {
      expect(mean(shares) * shares.length).toBeCloseTo(1, 4);
    }
    expect(resultOf("policy").curve.length).toBeGreaterThan(1);
  });

  it("does only the new work when rows are added, and says what a part leaves missing", () => {
    cpSync(join(cwd, "study"), join(cwd, "grown"), { recursive: true });
    // The default width, spelled out, is the same model.
    const planner = { model: "fm", options: { width: 64, epochs: 2 }, policy: "planner" };
    const added = [
      { id: "drop", rules: { onNo: "drop" }, rows: [planner] },
      { id: "later", rows: [{ model: "ials" }] },
    ];
    writeConfig("grown.json", { tables: [...tables.with(1, { id: "keep", rows: [...talks, planner] }), ...added] });
    const { steps, report } = compare("shop --config grown.json --out grown --only-model fm,samn");
    expect(steps.map((name) => name.split(": ")[1])).toEqual(["fitting planner", "conversations"]);
    expect(rowsOf(report, "lists")).toEqual(rowsOf(first.report, "lists"));
    expect(rowsOf(report, "drop")[0].metrics).toEqual(rowsOf(report, "keep")[2].metrics);

    rmSync(join(cwd, "grown/report"), { recursive: true });
    const remade = compare("shop --config grown.json --out grown --report-only");
    expect(remade.steps).toEqual([]);
    expect(remade.report).toEqual(report);
    expect(readFileSync(join(cwd, "grown/report/report.md"), "utf8")).toMatch(/Not run yet.*ials/);
  });

  it("makes again what is damaged, deleted or to be redone, and comes to the same", () => {
    cpSync(join(cwd, "study"), join(cwd, "hurt"), { recursive: true });
    const work = Object.entries(workIn("hurt"));
    const [cut] = work.find(([, { task }]) => task.kind === "attention");
    writeFileSync(join(cwd, "hurt/work/results", cut), '{"res');
    rmSync(join(cwd, "hurt/work/files"), { recursive: true });
    const { steps } = compare("shop --config study.json --out hurt --only-table case,auc --redo measure");
    expect(steps.map((name) => name.split(": ")[1]).sort()).toEqual([
      "attention",
      "auc",
      "training fm",
      "training samn",
    ]);
    const contents = (folder) => Object.values(workIn(folder)).map(({ name, ...rest }) => rest);
    expect(contents("hurt")).toEqual(contents("study"));
  });

  it("reuses nothing once the data has changed", () => {
    cpSync(join(cwd, "study"), join(cwd, "changed/study"), { recursive: true });
    cpSync(join(cwd, "shop"), join(cwd, "changed/shop"), { recursive: true });
    const [user] = dataset.training.users.ids;
    appendFileSync(join(cwd, "changed/shop/friends.csv"), `${user},newcomer\n`);
    const { status, stderr } = compare("changed/shop --config study.json --out changed/study --report-only");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/no finished trial of this comparison/)]);
    expect(readFileSync(join(cwd, "changed/study/report/report.json"))).toEqual(
      readFileSync(join(cwd, "study/report/report.json")),
    );
  });

  it("keeps the report that a second comparison replaces, and remakes the last one with no flags", () => {
    cpSync(join(cwd, "study"), join(cwd, "twice"), { recursive: true });
    const { report: second, stderr } = compare("shop --models popular --seeds 1 --out twice");
    expect(stderr).toContain("The earlier report has moved to twice/report-1");
    expect(readFileSync(join(cwd, "twice/report-1/report.html"))).toEqual(
      readFileSync(join(cwd, "study/report/report.html")),
    );
    for (const data of ["", "shop "]) expect(compare(`${data}--out twice --report-only`).report).toEqual(second);
  });
});

it("gives each row a command that gives its figures again", () => {
  cpSync(join(cwd, "shop"), join(cwd, "all/Ann's shop"), { recursive: true });
  const rows = [{ model: "fm", options: { epochs: 1, plain: true } }];
  writeConfig("commands.json", {
    data: { ann: { path: "Ann's shop", read: { testShare: 0.3 } } },
    tables: [
      { id: "lists", seeds: 2, split: "valid", limit: 9, rows },
      { id: "auc", measure: "auc", rows },
      {
        id: "talks",
        rules: { k: 2, wrong: 0.2 },
        rows: [{ ...rows[0], policy: "planner", policyOptions: { prior: "uniform" } }],
      },
    ],
  });
  const { tables } = json("compare all --config commands.json --seed 7 --split-by per-user --out commands");
  for (const { command, metrics } of tables.map(({ rows }) => rows[0])) {
    expect(json(split(command).slice(1)).tables[0].rows[0].metrics).toEqual(metrics);
  }
  expect(readFileSync(join(cwd, "commands/report/report.md"), "utf8")).toContain("| fm (epochs=1, plain=true) |");
});

it("sees a change of times alone", () => {
  const stepsOn = (year) => {
    const rows = Array.from({ length: 60 }, (_, at) => `u${at % 6},i${at % 17},${year}-01-${10 + (at % 19)}`);
    writeFileSync(join(cwd, "dated.csv"), ["user,item,date", ...rows].join("\n"));
    return compare("dated.csv --models popular --seeds 1 --split-by random --out dated").steps.length;
  };
  expect([2020, 2021, 2020].map(stepsOn)).toEqual([2, 2, 0]);
});

it("runs no more processes than a container's memory holds", () => {
  const limit = vi.spyOn(process, "constrainedMemory").mockReturnValue(2 * 2 ** 30);
  expect([processCount(), processCount(3)]).toEqual([1, 3]);
  limit.mockRestore();
});

it("a policy plays the same under the rules that it says it ignores", async () => {
  const run = await train(dataset, { ...fm, refit: false, calibrate: false });
  const other = { onNo: "drop", wrong: 0.3, unsure: 0.3 };
  for (const [policy, { ignores }] of Object.entries(policies).filter(([, { ignores }]) => ignores)) {
    const play = async (rules) => {
      await run.trainPolicy(policy, { ...rules, k: 2 });
      return run.simulate({ wrong: 0.1, ...rules, k: 2, policy });
    };
    expect(await play(Object.fromEntries(ignores.map((rule) => [rule, other[rule]])))).toEqual(await play({}));
  }
});

it("one failed trial loses no other", () => {
  const { status, stderr, report } = compare(
    "shop --models bpr,popular --seeds 1 --set bpr.rate=1e38 epochs=2 --out failing",
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/training bpr failed: The loss was no longer finite/);
  expect(rowsOf(report, "lists").map(({ seeds }) => seeds)).toEqual([[], [1]]);
});

it.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("after %s no process is left, and finished work is not repeated", async (signal, status) => {
  const line = `shop --models popular,bpr --seeds 1 --out ${signal} --threads 2`;
  const running = start(`compare ${line} --set bpr.epochs=1000000 bpr.patience=1000000`);
  await running.logs(/popular, seed 1: lists/);
  running.child.kill(signal);
  expect(await running.ended).toBe(status);
  expect(compare(`${line} --set bpr.epochs=1`).steps.join()).toMatch(
    /^shop, bpr[^,]*, seed 1: training bpr,shop, bpr, seed 1: lists$/,
  );
});

describe("before any training, it refuses", () => {
  const table = (fields) => ({ tables: [{ id: "t", rows: [{ model: "bpr" }], ...fields }] });
  it.for([
    [table({ rowz: [] }), /Unrecognized key: "rowz"/],
    [table({ rows: [{ model: "bpr", options: { slots: 8 } }] }), /table t: row "bpr": bpr has no option "slots"/],
    [table({ rows: [{ model: "bpr", policy: "reinforce" }] }), /bpr cannot carry the policy reinforce/],
    [table({ reference: { shop: { bpr: { "sr@15": 0.5 } } } }), /no metric "sr@15"/],
    ["--config samn --seeds 2", /--seeds cannot go with --config/],
    ["--config samn --only-data ciao,yelp", /--only-data: There is no data "yelp"/],
  ])("%j", ([given, message]) => {
    writeConfig("bad.json", given);
    const { status, stderr } = compare(`shop --out refused ${typeof given === "string" ? given : "--config bad.json"}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
    expect(existsSync(join(cwd, "refused"))).toBe(false);
  });

  it("a folder that holds something else", () => {
    expect(compare("shop --models popular --out shop").stderr).toMatch(/neither empty nor a study/);
  });
});

// Every row of a config is checked before a part is chosen, so the refusal of --only-data above covers samn's.
it("runs a part of a shipped config, without the data sets that the part does not need", () => {
  cpSync(join(cwd, "shop"), join(cwd, "papers/lastfm"), { recursive: true });
  const part = "--only-data lastfm --only-table table-2 --only-policy max-entropy --only-seed 2";
  const { status, stderr, report } = compare(`papers --config socialcrs --out paper ${part}`);
  expect(status, stderr).toBe(0);
  const [maxEntropy, ...others] = rowsOf(report, "table-2");
  expect(maxEntropy).toMatchObject({ seeds: [2], reference: { "sr@15": 0.283 } });
  expect(others.flatMap(({ seeds }) => seeds)).toEqual([]);
});
