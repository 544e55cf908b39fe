import { relate } from "@socialrec/memory-net";
import { tf, useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";

beforeAll(() => useBackend("wasm"));

const sum = (values) => values.reduce((total, value) => total + value, 0);
const entry = fc.integer({ min: -20, max: 20 }).map((n) => (n + 0.5) / 10);
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const matrix = (rows, width) => list(list(entry, width), rows);

const cases = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 5 }), fc.nat(6))
  .chain(([width, slots, links]) =>
    fc.record({
      users: matrix(3, width),
      friends: matrix(links, width),
      owners: list(fc.nat(2), links),
      K: matrix(slots, width),
      M: matrix(slots, width),
    }),
  );

/** Eq. 1-5 for one link, as the paper prints them. */
function printed(user, friend, K, M) {
  const s = user.map((x, i) => (x * friend[i]) / (Math.hypot(...user) * Math.hypot(...friend)));
  const powers = K.map((key) => Math.exp(sum(key.map((x, i) => x * s[i]))));
  const alpha = powers.map((power) => power / sum(powers));
  const F = M.map((slice) => slice.map((x, i) => x * friend[i]));
  return { alpha, f: friend.map((_, i) => sum(F.map((row, j) => alpha[j] * row[i]))) };
}

const close = (values) => values.map((value) => expect.closeTo(value, 4));

it("computes Eq. 1-5 for any number of links, none included, and leaves only its results", () => {
  const property = fc.property(cases, ({ users, friends, owners, K, M }) => {
    tf.tidy(() => {
      const weights = { keys: tf.transpose(tf.tensor2d(K)), memory: tf.tensor2d(M) };
      const inputs = [tf.tensor2d(users), tf.tensor2d(friends.flat(), [friends.length, K[0].length])];
      const before = tf.memory().numTensors;
      const { aspects, vectors } = relate(...inputs, Int32Array.from(owners), weights);
      expect(tf.memory().numTensors).toBe(before + 2);
      const expected = friends.map((friend, link) => printed(users[owners[link]], friend, K, M));
      expect([...aspects.dataSync()]).toEqual(close(expected.flatMap(({ alpha }) => alpha)));
      expect([...vectors.dataSync()]).toEqual(close(expected.flatMap(({ f }) => f)));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("has the gradient of the printed equations in every input", () => {
  const inputs = [
    [[0.5, -1, 2]],
    [[1, 0.3, -0.7]],
    [
      [1, -2, 0.5],
      [0.2, 3, 1],
    ],
    [
      [1, 2, -1],
      [0.5, -0.5, 2],
    ],
  ];
  const loss = (users, friends, K, memory) =>
    tf.sum(relate(users, friends, Int32Array.of(0), { keys: tf.transpose(K), memory }).vectors);
  const gradients = tf.grads(loss)(inputs.map((values) => tf.tensor2d(values)));
  const moved = (which, at, step) => {
    const [[user], [friend], K, M] = inputs.map((rows, input) =>
      rows.map((row, r) => row.map((x, c) => (input === which && r * 3 + c === at ? x + step : x))),
    );
    return sum(printed(user, friend, K, M).f);
  };
  inputs.forEach((rows, which) => {
    const slopes = rows.flat().map((_, at) => (moved(which, at, 1e-6) - moved(which, at, -1e-6)) / 2e-6);
    expect([...gradients[which].dataSync()]).toEqual(close(slopes));
  });
});

it("weighs all aspects alike for a user whose vector is zero", () => {
  const weights = {
    keys: tf.tensor2d([
      [1, 2],
      [3, 4],
    ]),
    memory: tf.ones([2, 2]),
  };
  const { aspects } = relate(tf.zeros([1, 2]), tf.ones([1, 2]), Int32Array.of(0), weights);
  expect(aspects.arraySync()).toEqual([[0.5, 0.5]]);
});

it("refuses friends that do not match their owners", () => {
  const weights = { keys: tf.ones([2, 2]), memory: tf.ones([2, 2]) };
  expect(() => relate(tf.ones([1, 2]), tf.ones([1, 2]), Int32Array.of(0, 0), weights)).toThrow("[2,2] is needed");
});
