import { dotProductAttention } from "@socialrec/social-attention";
import { compressRows, pattern, tf, useBackend } from "@socialrec/tensor";
import { expect, it } from "vitest";

await useBackend();

it("follows Eq. 4-6, and gives a user without friends a zero vector", () => {
  const everyone = tf.tensor2d([
    [1, 0],
    [0, 2],
    [3, 1],
  ]);
  const query = tf.tensor2d([[1], [0.5]]);
  const key = tf.tensor2d([[0.25], [-1]]);
  const friends = pattern(compressRows([[1, 2], [], [0]], 3));
  const { weights, vectors } = dotProductAttention(everyone, friends, everyone, { query, key });

  // User 0 projects to 1, and the two friends to −2 and −0.25.
  const first = Math.exp(-2) / (Math.exp(-2) + Math.exp(-0.25));
  const close = (values) => values.map((value) => expect.closeTo(value, 5));
  expect([...weights.dataSync()]).toEqual(close([first, 1 - first, 1]));
  expect([...vectors.dataSync()]).toEqual(close([3 * (1 - first), 2 * first + (1 - first), 0, 0, 1, 0]));
});
