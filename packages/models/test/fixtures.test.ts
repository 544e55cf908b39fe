import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { summarizeConversations } from "@socialrec/eval";
import { openRun, trainInto } from "@socialrec/models/node";
import { expect, test } from "vitest";

const pathOf = (name, format = 1) => fileURLToPath(new URL(`fixtures/format-${format}/${name}`, import.meta.url));
const stored = (name, format) => JSON.parse(readFileSync(pathOf(`${name}.json`, format), "utf8"));

function expectLists(run, { users }) {
  expect(users).toHaveLength(2);
  for (const { user, items } of users) {
    const expected = items.map((item) => ({ ...item, score: expect.closeTo(item.score, 3) }));
    expect(run.recommend(user, { k: 5 })).toEqual(expected);
  }
}

test.for([
  ["blend", "planner"],
  ["samn", "planner"],
  ["socialcrs", "reinforce"],
  ["fm", "ear"],
  ["transe", "unicorn"],
])("a %s run of format 1 gives its lists, and converses with its %s", { timeout: 60_000 }, async ([model, policy]) => {
  const run = await openRun(pathOf(model));
  expectLists(run, stored(`${model}.lists`));
  expect(run.rulesOf({ policy }).fittedUnder).toBeDefined();
  const played = await run.simulate({ policy });
  expect(played.filter(({ success }) => success).length).toBeGreaterThan(0.9 * played.length);
  run.dispose();
});

test("a run of format 1 compares an item that no training pair names by its vector, as it did", async () => {
  const run = await openRun(pathOf("socialcrs"));
  const { items, train } = run.dataset.training;
  const item = items.ids.findIndex((_, one) => !train.indices.includes(one));
  const { width, values } = run.heldOutModel.itemVectors();
  const vectorOf = (one) => values.subarray(one * width, (one + 1) * width);
  const [{ id, score }] = run.similarItems(items.ids[item]);
  const [own, other] = [item, items.indexOf(id)].map(vectorOf);
  const dot = own.reduce((sum, value, at) => sum + value * other[at], 0);
  expect(score).toBeCloseTo(dot / (Math.hypot(...own) * Math.hypot(...other)), 4);
  run.dispose();
});

test.for(["fm.crm", "fm.ear", "fm.scpr", "transe.unicorn"])("%s of format 1 plays as it did", async (pair) => {
  const [model, policy] = pair.split(".");
  const { averageTurns, hdcg } = stored(pair);
  const run = await openRun(pathOf(model));
  const summary = summarizeConversations(await run.simulate({ policy }), 15);
  expect([summary.averageTurns.mean, summary.hdcg.mean]).toEqual([averageTurns, hdcg].map((x) => expect.closeTo(x, 2)));
  run.dispose();
});

test.for([
  ["blend", { width: 4 }, { width: 8 }],
  ["samn", { width: 4, epochs: 10, batch: 256 }, { batch: 512 }],
  ["socialcrs", { width: 4, epochs: 10, rate: 0.005, negatives: 16, temperature: 0.5, decay: 1e-5 }, { decay: 1e-4 }],
])(
  "a %s run of format 1 resumes only with the options that it was asked for",
  async ([model, options, other], { onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(pathOf(model), folder, { recursive: true });
    const { dataset, manifest, fingerprint } = await openRun(folder);
    const settings = { model, refit: manifest.refit, resume: true };
    expect((await trainInto(folder, dataset, { ...settings, options })).fingerprint).toBe(fingerprint);
    const changed = trainInto(folder, dataset, { ...settings, options: { ...options, ...other } });
    await expect(changed).rejects.toThrow(`Cannot resume: ${Object.keys(other)} was`);
  },
);

test.for([
  ["blend-in-training", "blend", { width: 4 }, "blend"],
  ["blend-in-refit", "blend", { width: 4 }, "blend"],
  ["samn-in-training", "samn", { width: 4, epochs: 10 }, "samn-refitted"],
])(
  "the checkpoint %s of format 1 resumes to the run that was never interrupted",
  async ([name, model, options, lists], { onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(pathOf(name), folder, { recursive: true });
    const { dataset } = await openRun(pathOf("blend"));
    const run = await trainInto(folder, dataset, { model, options, refit: true, resume: true });
    expectLists(run, stored(`${lists}.lists`));
    expect(run.manifest.settledOptions.fitted ?? {}).not.toHaveProperty("weights");
  },
);

test.for(["blend-dated", "blend-candidates", "samn"])(
  "the run %s of format 2 gives its lists and figures, and converses",
  async (name) => {
    const run = await openRun(pathOf(name, 2));
    expectLists(run, stored(`${name}.lists`, 2));
    const { users, "ndcg@10": ndcg } = stored(`${name}.evaluation`, 2).test;
    expect(await run.evaluate("test")).toMatchObject({ users, "ndcg@10": expect.closeTo(ndcg, 2) });
    expect(run.rulesOf({}).fittedUnder).toBeDefined();
    const played = await run.simulate({ limit: 30 });
    expect(played.filter(({ success }) => success).length).toBeGreaterThan(0.9 * played.length);
    run.dispose();
  },
);

test("a run of format 2 keeps its rows, fields, links and taught conversations", async () => {
  const run = await openRun(pathOf("blend-dated", 2));
  const { snapshot } = run;
  const { item, type, time, order } = snapshot.toData().interactions;
  expect([item, type, time, order].map(({ length }) => length)).toEqual([600, 600, 600, 600]);
  expect(new Date(snapshot.historyOf(0).interactions.time[0]).toISOString()).toBe("2025-05-16T15:43:52.000Z");
  expect([...snapshot.friendsOf(0)]).toEqual([12, 16, 17, 38]);
  expect(snapshot.catalogue.fieldsOf(0)).toEqual({
    ...{ brand: "Alder", color: "grey", material: "leather", price: 79, type: "boots" },
    tags: ["casual", "cycling", "floral", "formal", "streetwear", "warm"],
  });
  expect(run.logsOf(0)).toHaveLength(20);
  run.dispose();
});
