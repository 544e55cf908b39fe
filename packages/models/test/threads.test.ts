import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { policies } from "@socialrec/crs-policy";
import { generateDataset, InputError } from "@socialrec/graph-data";
import { modelNames, modelsWith, train } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { forceWorkers } from "./forced-workers.mjs";

const dataset = generateDataset({ users: 1100, items: 60, attributes: 8, interactions: 6000, friends: 2, seed: 1 });
const brief = (model) => ({
  model,
  refit: false,
  calibrate: false,
  options: model === "popular" ? {} : { epochs: 1, width: 8 },
});
const warnings = vi.spyOn(process, "emitWarning");
const forced = forceWorkers();

afterEach(() => expect(warnings).not.toHaveBeenCalled());
afterAll(() => useThreads(1));

/** Limited to one thread, which leaves the worker running for the next test. */
async function alone(work) {
  (await train(dataset, { ...brief("popular"), threads: 1 })).dispose();
  return work();
}

async function expectSameOnTwoThreads(work) {
  const before = forced.replies;
  const expected = await alone(work);
  expect(forced.replies).toBe(before);
  useThreads(2);
  expect(await work()).toEqual(expected);
  expect(forced.replies).toBeGreaterThan(before);
}

it.each(modelNames)("%s evaluates and lists the same on two threads", async (model) => {
  const run = await alone(() => train(dataset, brief(model)));
  await expectSameOnTwoThreads(() => run.evaluateEach(["valid", "test"]));
  await expectSameOnTwoThreads(() => [...run.recommendAll({ k: 2, deny: [dataset.training.items.ids[0]] })]);
  run.dispose();
});

it.each(Object.entries(policies))("%s plays the same conversations on two threads", async (policy, definition) => {
  const model = modelsWith(definition.requires).find((name) => name === "fm" || name === "transe");
  const run = await alone(() => train(dataset, brief(model)));
  const options = { conversations: 32, hidden: 8, ...("imitation" in definition.options.shape && { imitation: 32 }) };
  if (definition.fitting === "trained") await run.trainPolicy(policy, { maxTurns: 3, options });
  await expectSameOnTwoThreads(() => run.simulate({ policy, limit: 260, maxTurns: 3, wrong: 0.1 }));
  run.dispose();
});

it("AUC, and lists for newcomers among others, are the same on two threads", async () => {
  const run = await alone(() => train(dataset, brief("fm")));
  const { users, items } = dataset.training;
  const people = users.ids.map((user, at) =>
    at % 7 === 0 ? { history: [items.ids[at % 60]], friends: [user] } : user,
  );
  await expectSameOnTwoThreads(() => run.evaluateAuc("valid"));
  await expectSameOnTwoThreads(() => run.recommendMany(people));
  run.dispose();
});

it.each(["ials", "bpr"])("%s trains to the same files on two threads, validation included", async (model) => {
  const larger = generateDataset({ users: 1500, items: 1500, interactions: 12_000, seed: 2 });
  await expectSameOnTwoThreads(async () => {
    const run = await train(larger, { ...brief(model), options: { epochs: 3, width: 8 } });
    run.dispose();
    return run.fingerprint;
  });
});

it("an epoch of ials gives other work a turn after each piece", async () => {
  const larger = generateDataset({ users: 3000, items: 300, interactions: 24_000, seed: 1 });
  const options = { epochs: 1, width: 8, regularization: 10, confidence: 10 };
  // The forced clock makes every pause due.
  let turns = 0;
  const timer = setInterval(() => turns++);
  const during = [];
  const onProgress = ({ stage, done }) => stage === "training" && done < 1 && during.push(turns);
  (await train(larger, { ...brief("ials"), options, threads: 1, onProgress })).dispose();
  clearInterval(timer);
  expect(new Set(during).size).toBeGreaterThan(5);
});

it("threads that are turned on in the middle of training change nothing", async () => {
  const settings = { ...brief("ials"), options: { epochs: 3, width: 8, regularization: 10, confidence: 10 } };
  const onProgress = ({ stage, done }) => stage === "training" && done >= 1 && useThreads(2);
  const runs = [await alone(() => train(dataset, settings)), await train(dataset, { ...settings, onProgress })];
  expect(runs[1].fingerprint).toBe(runs[0].fingerprint);
  for (const run of runs) run.dispose();
});

it("an aborted or abandoned job leaves the threads fit for the next", async () => {
  const run = await alone(() => train(dataset, brief("bpr")));
  useThreads(2);
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && controller.abort(new Error("enough"));
  await expect(run.evaluate("valid", { signal: controller.signal, onProgress })).rejects.toThrow("enough");
  run.recommendAll()[Symbol.iterator]().next();
  await expectSameOnTwoThreads(() => run.evaluate("valid"));
  run.dispose();
});

it("threads that are turned off in the middle of a job lose none of it", async () => {
  const run = await alone(() => train(dataset, brief("bpr")));
  const expected = await run.evaluate("valid");
  useThreads(2);
  expect(await run.evaluate("valid", { onProgress: () => useThreads(1) })).toEqual(expected);
  run.dispose();
});

it("refuses a number of threads that is none", () => {
  for (const threads of [0, 1.5, Number.NaN]) expect(() => useThreads(threads)).toThrow(InputError);
});

const withFault = (fault) =>
  promisify(execFile)(process.execPath, [fileURLToPath(new URL("failing-worker.mjs", import.meta.url)), fault]);

it.each(["throws", "throws after writing in place", "dies", "cannot start"])(
  "a job ends with the right result and a warning if a worker %s",
  async (fault) => {
    const { stdout, stderr } = await withFault(fault);
    expect(JSON.parse(stdout)).toEqual({ same: true });
    expect(stderr.match(/A worker thread failed.*(planted fault|terminated)/g)).toHaveLength(1);
  },
);

it("a worker that never finishes does not keep the process alive", async () => {
  expect(await withFault("hangs")).toEqual({ stdout: '{"same":true}\n', stderr: "" });
});
