import { fitSoftmax } from "@socialrec/tensor";
import { expect, it } from "vitest";

const floats = (...values) => Float32Array.from(values);

it("finds the log odds of each kind of alternative, counting sampled rows in full", async () => {
  // Per alternative, the kinds are chosen 800, 200 and 100 times; the last row stands for four.
  const choice = { features: floats(1, 1, 0, 1, 0, 0), chosen: floats(800, 200, 400), counts: floats(1, 1, 4) };
  const weights = await fitSoftmax([choice], [9, -9], 1e-6);
  expect(weights[0]).toBeCloseTo(Math.log(4), 1);
  expect(weights[1]).toBeCloseTo(Math.log(2), 1);
});

it("stays finite when a kind is never chosen, and at the start when there is nothing to learn from", async () => {
  const [never] = await fitSoftmax([{ features: floats(1, 0), chosen: floats(0, 100), counts: floats(1, 1) }], [0], 1);
  // At the optimum 100 · σ(w) = −w.
  expect(never).toBeCloseTo(-3.359, 1);
  expect([...(await fitSoftmax([], [1, 2], 1))]).toEqual([1, 2]);
});
