import { estimateMean, estimateShare, InputError, pairedDifference } from "@socialrec/eval";
import { expect, it } from "vitest";

it("uses Student's t for a few values and the normal quantile for many", () => {
  // t(0.975, 4) = 2.776445, and the standard error of 1 … 5 is √0.5.
  expect(estimateMean([1, 2, 3, 4, 5]).high).toBeCloseTo(3 + 2.776445 * Math.SQRT1_2, 5);
  const many = Float64Array.from({ length: 1_000_000 }, (_, i) => (i % 2 ? 1 : -1));
  expect(estimateMean(many).high * 1000).toBeCloseTo(1.95996, 3);
});

it("has no interval for one value", () => {
  expect(estimateMean([2])).toEqual({ mean: 2, low: NaN, high: NaN, count: 1 });
});

it("gives Wilson's interval, with a width at either end", () => {
  expect(estimateShare(5, 10).low).toBeCloseTo(0.2366, 4);
  expect(estimateShare(10, 10).low).toBeCloseTo(0.7225, 4);
  expect(estimateShare(0, 10).high).toBeCloseTo(0.2775, 4);
});

it("matches the closed form of the paired test with two degrees of freedom", () => {
  // The differences 1, 2, 3 give t = 2√3, and there p = 1 − t / √(t² + 2).
  const difference = pairedDifference([11, 22, 33], [10, 20, 30]);
  expect(difference.mean).toBe(2);
  expect(difference.pValue).toBeCloseTo(1 - Math.sqrt(12 / 14), 6);
  expect(difference.low).toBeCloseTo(2 - 4.302653 / Math.sqrt(3), 5);
});

it("finds no difference between a list and itself, and refuses lists of two lengths", () => {
  expect(pairedDifference([1, 2], [1, 2])).toMatchObject({ mean: 0, low: 0, high: 0, pValue: 1 });
  expect(() => pairedDifference([1], [1, 2])).toThrow(InputError);
});
