// Arithmetic on plain arrays, in which the tests write the papers' equations as they are printed.
import { expect } from "vitest";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const dot = (a, b) => sum(a.map((x, i) => x * b[i]));
export const softmax = (logits) => logits.map((logit) => 1 / sum(logits.map((other) => Math.exp(other - logit))));
export const sigmoid = (x) => 1 / (1 + Math.exp(-x));
export const close = (values) => values.map((value) => expect.closeTo(value, 3));

/** Reads a model's weights by name: one row of a matrix, or a vector times a matrix. */
export function matrices(weights) {
  const row = (name, at) => [
    ...weights[name].values.subarray(at * weights[name].shape[1], (at + 1) * weights[name].shape[1]),
  ];
  const times = (x, name) => row(name, 0).map((_, j) => sum(x.map((value, i) => value * row(name, i)[j])));
  return { row, times };
}
