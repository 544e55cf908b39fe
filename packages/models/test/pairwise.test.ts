import { datasetFromRows, Random } from "@socialrec/graph-data";
import { models, train } from "@socialrec/models";
import { useBackend } from "@socialrec/tensor";
import { beforeAll, expect, it } from "vitest";
import { ownGroupShare, planted, plantedRows } from "./contract/planted";

beforeAll(() => useBackend("wasm"));

const small = { epochs: 25, patience: 25, width: 16, batch: 64 };
const drain = (steps) => [...steps];

it.each(["samn", "sbpr"])("%s learns with the paper's settings, and a given option overrides them", async (model) => {
  const run = await train(planted, { model, options: { ...small, preset: "paper", rate: 0.2 }, calibrate: false });
  expect(run.manifest.settledOptions).toMatchObject({ loss: "bpr", negatives: 1, chunk: 1, l2: 0.01, rate: 0.2 });
  expect(ownGroupShare(run, "regular", 2)).toBeGreaterThan(0.9);
  run.dispose();
});

it.each([
  ["bpr", 1, Math.log(2)],
  ["bpr", 5, Math.log(2)],
  ["softmax", 5, Math.log(6)],
])("%s with %i negatives starts at the loss of a guess, and sees each pair once", (loss, negatives, guess) => {
  const options = models.samn.options.parse({ loss, negatives, spread: 1e-4, chunk: 4, pool: 20, batch: 32 });
  const model = models.samn.create(planted.training, options, new Random(1));
  const learner = model.learner();
  const steps = drain(learner.epoch(new Random(2)));
  expect(steps[0].loss).toBeCloseTo(guess, 3);
  // The collector has every item, and so no negative.
  const pairs = planted.training.train.indices.length - planted.training.items.size;
  expect(steps.reduce((total, { samples }) => total + samples, 0)).toBe(pairs);
  for (const each of [learner, model]) each.dispose();
});

it("resumes bit for bit from the weights and the learner's state", () => {
  const [first, second] = [1, 2].map((seed) => {
    const model = models.samn.create(planted.training, models.samn.options.parse(small), new Random(seed));
    return { model, learner: model.learner() };
  });
  for (const epoch of [1, 2]) drain(first.learner.epoch(new Random(epoch)));
  second.model.parameters.restore(first.model.parameters.snapshot());
  second.learner.restore(first.learner.state());
  for (const { learner } of [first, second]) drain(learner.epoch(new Random(3)));
  expect(second.model.parameters.snapshot()).toEqual(first.model.parameters.snapshot());
  for (const each of [first, second].flatMap(Object.values)) each.dispose();
});

it("trains on 20,000 friends, and explains by as many as serving reads", async () => {
  const { friends, ...rows } = plantedRows();
  const follows = Array.from({ length: 20_000 }, (_, at) => ({ user: "regular0-0", friend: `stranger${at}` }));
  const options = { epochs: 1, width: 8, negatives: 4 };
  const run = await train(datasetFromRows({ ...rows, follows }), { model: "samn", options, calibrate: false });
  const reasons = run.explain("regular0-0", run.recommend("regular0-0")[0].id).friends;
  expect(reasons).toHaveLength(2048);
  expect(reasons.reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(1, 3);
  run.dispose();
});

it("thins a long friend list afresh in each step, unless the sample is 0", () => {
  const { friends, ...rows } = plantedRows();
  const follows = Array.from({ length: 2000 }, (_, at) => ({ user: "regular0-0", friend: `stranger${at}` }));
  const { training } = datasetFromRows({ ...rows, follows });
  const strangersMoved = (friendSample, epochs) => {
    const options = models.se.options.parse({ width: 1, friendSample, friendDropout: 0, weights: "latest" });
    const model = models.se.create(training, options, new Random(1));
    const [learner, before] = [model.learner(), model.userVectors().values];
    for (let epoch = 0; epoch < epochs; epoch++) drain(learner.epoch(new Random(epoch)));
    const after = model.userVectors().values;
    for (const each of [learner, model]) each.dispose();
    return training.users.ids.filter((id, user) => id.startsWith("stranger") && after[user] !== before[user]).length;
  };
  expect(strangersMoved(0, 1)).toBe(2000);
  expect(Math.abs(strangersMoved(100, 1) - 100)).toBeLessThan(40);
  expect(strangersMoved(100, 10)).toBeGreaterThan(600);
});
