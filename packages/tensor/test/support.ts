import { tf, useBackend } from "@socialrec/tensor";
import { beforeAll, describe, expect } from "vitest";

const hasTensorflow = await useBackend("tensorflow").then(
  () => true,
  () => false,
);
if (!hasTensorflow) console.log("SKIPPED: the tensorflow back end is absent; scripts/build-tfjs-node.sh builds it.");

export function onEachBackend(suite) {
  for (const name of ["wasm", "tensorflow"] as const) {
    describe.skipIf(name === "tensorflow" && !hasTensorflow)(name, () => {
      beforeAll(() => useBackend(name));
      suite();
    });
  }
}

/** A seeded stream of numbers in [0, 1). */
export function stream(seed) {
  let state = (seed % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return next;
}

/** Values in ±[0.1, 1.1), clear of the kink of a ReLU. */
export function numbers(length, next) {
  return Array.from({ length }, () => Math.fround((next() + 0.1) * (next() < 0.5 ? -1 : 1)));
}

export function expectClose(actual, expected, tolerance = 1e-4) {
  expect(actual.length).toBe(expected.length);
  const wrong = expected.findIndex((value, i) => !(Math.abs(actual[i] - value) <= tolerance * (1 + Math.abs(value))));
  expect(wrong, `entry ${wrong} is ${actual[wrong]}, not ${expected[wrong]}`).toBe(-1);
}

/**
 * Checks an op's values against its plain version, its gradients against finite differences of that version
 * (in double precision, along random directions and single entries), and that it leaks no tensor.
 */
export function checkOp({ shapes, op, plain }, next) {
  const inputs = shapes.map((shape) => numbers(tf.util.sizeFromShape(shape), next));
  const expected = plain(...inputs);
  const dy = numbers(expected.length, next);
  const before = tf.memory().numTensors;
  const { values, gradients } = tf.tidy(() => {
    const tensors = inputs.map((input, i) => tf.tensor(input, shapes[i], "float32"));
    const output = op(...tensors);
    const grads = tf.grads(op)(tensors, tf.tensor(dy, output.shape, "float32"));
    return { values: [...output.dataSync()], gradients: grads.map((grad) => [...grad.dataSync()]) };
  });
  expect(tf.memory().numTensors).toBe(before);
  expectClose(values, expected);

  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  inputs.forEach((input, which) => {
    const lastEntry = input.map((_, i) => Number(i === input.length - 1));
    for (const direction of [numbers(input.length, next), numbers(input.length, next), lastEntry]) {
      const at = (step) =>
        dot(
          dy,
          plain(
            ...inputs.with(
              which,
              input.map((x, i) => x + step * direction[i]),
            ),
          ),
        );
      expectClose([dot(gradients[which], direction)], [(at(1e-7) - at(-1e-7)) / 2e-7], 2e-3);
    }
  });
}
