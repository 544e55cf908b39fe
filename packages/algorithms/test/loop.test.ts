import { fit } from "@socialrec/algorithms";
import { generateDataset, Random } from "@socialrec/graph-data";
import { Parameters, useBackend } from "@socialrec/tensor";
import { beforeAll, expect, test } from "vitest";

const dataset = generateDataset({ users: 30, items: 40, interactions: 300 });

beforeAll(() => useBackend("wasm"));

/** Its one weight counts the epochs, so it shows which epoch was kept. */
async function fitCounter(options, { measure, loss = (_epoch) => 1, valid = dataset.valid, tolerance = 0 }) {
  const parameters = new Parameters();
  const counter = parameters.add("counter", [1, 1]);
  const draws = [];
  let cached = 0;
  const model = {
    parameters,
    scoreItems: () => new Float32Array(),
    refresh() {
      cached = counter.read()[0];
    },
    dispose: () => parameters.dispose(),
    learner: () => ({
      *epoch(random) {
        draws.push(random.uint32());
        counter.assign(Float32Array.of(cached + 1));
        yield { samples: 1, loss: loss(cached + 1) };
      },
      measure: { name: "score", of: () => measure(cached) },
      tolerance,
      state: () => ({}),
      restore() {},
      dispose() {},
    }),
  };
  try {
    const context = { data: dataset.training, valid, random: new Random(0), progress: async () => {} };
    return { ...(await fit(model, options, context)), cached, draws };
  } finally {
    model.dispose();
  }
}

test("training stops after its patience, and the model is left at the best epoch", async () => {
  const result = await fitCounter({ epochs: 50, patience: 3 }, { measure: (epoch) => -Math.abs(epoch - 4) });
  expect(result).toMatchObject({ epochs: 7, bestEpoch: 4, cached: 4, measure: "score", diverged: false });
  expect(new Set(result.draws).size).toBe(7);
});

test("a tolerance keeps the last epoch near the highest figure, and small falls do not add up", async () => {
  const measure = (epoch) => 100 - Math.abs(epoch - 4);
  const result = await fitCounter({ epochs: 50, patience: 3 }, { measure, tolerance: 0.025 });
  expect(result).toMatchObject({ epochs: 9, bestEpoch: 6, cached: 6, best: 98 });
});

test("late epochs are validated less often, but the first and the last always", async () => {
  const { history, bestEpoch } = await fitCounter({ epochs: 301, patience: 40 }, { measure: (epoch) => epoch });
  const validated = history.filter(({ valid }) => valid !== undefined).map(({ epoch }) => epoch);
  expect(validated.slice(0, 10)).toEqual([1, 2, 3, 4, 5, 7, 10, 14, 20, 29]);
  expect(validated.length).toBeLessThan(60);
  expect(bestEpoch).toBe(301);
});

test("without validation pairs every epoch is run and the last is kept", async () => {
  const result = await fitCounter({ epochs: 9, patience: 1 }, { measure: () => 0, valid: null });
  expect(result).toMatchObject({ epochs: 9, bestEpoch: 9, cached: 9 });
});

test("a loss that is not finite stops training and keeps the best epoch", async () => {
  const loss = (epoch) => (epoch < 3 ? 1 : Number.NaN);
  const result = await fitCounter({ epochs: 50, patience: 50 }, { measure: (epoch) => epoch, loss });
  expect(result).toMatchObject({ epochs: 3, bestEpoch: 2, cached: 2, diverged: true });
});

test("with no epoch to keep, it says what to change", async () => {
  const attempt = fitCounter({ epochs: 5, patience: 5 }, { measure: () => 0, loss: () => Number.POSITIVE_INFINITY });
  await expect(attempt).rejects.toThrow(/no longer finite in epoch 1. Lower the learning rate/);
});
