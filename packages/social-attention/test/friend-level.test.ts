import { FriendLevelAttention, scoreBounds } from "@socialrec/social-attention";
import { compressRows, tf, useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";

beforeAll(() => useBackend("wasm"));

const sum = (values) => values.reduce((total, value) => total + value, 0);
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** From attention that is almost even to attention that one friend takes whole. */
const cases = fc
  .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 9 }), fc.constantFrom(0.02, 0.3, 5))
  .chain(([width, hidden, scale]) => {
    const row = (length, unit) =>
      list(
        fc.integer({ min: -10, max: 10 }).map((n) => (n * unit) / 10),
        length,
      );
    const map = list(row(hidden, scale), width);
    return fc.record({
      people: list(fc.record({ u: row(width, 1), friends: fc.array(row(width, 1), { maxLength: 7 }) }), 3),
      items: list(row(width, 1), 5),
      weights: fc.record({
        user: map,
        item: map,
        friend: map,
        bias: list(row(hidden, scale), 1),
        head: list(row(hidden, scale), 1),
      }),
    });
  });

/** Eq. 6-8 for one pair, as the paper prints them. */
function printed({ u, friends }, v, { user, item, friend, bias: [b], head: [h] }) {
  const times = (W, x, j) => sum(x.map((value, i) => value * W[i][j]));
  const logits = friends.map((f) =>
    sum(h.map((weight, j) => weight * Math.max(0, times(user, u, j) + times(item, v, j) + times(friend, f, j) + b[j]))),
  );
  const beta = logits.map((logit) => 1 / sum(logits.map((other) => Math.exp(other - logit))));
  return { beta, U: u.map((x, i) => x + sum(friends.map((f, l) => beta[l] * f[i]))) };
}

function withFriends({ people, items }) {
  const friends = people.flatMap((person) => person.friends);
  return {
    users: tf.tensor2d(people.map(({ u }) => u)),
    friends: tf.tensor2d(friends.flat(), [friends.length, items[0].length]),
    offsets: compressRows(
      people.map((person) => person.friends.map(() => 0)),
      1,
    ).offsets,
  };
}

function attentionFor({ people, items, weights }) {
  const tensors = Object.fromEntries(Object.entries(weights).map(([name, values]) => [name, tf.tensor2d(values)]));
  return new FriendLevelAttention(withFriends({ people, items }), tf.tensor2d(items), tensors);
}

const close = (values) => values.map((value) => expect.closeTo(value, 3));

it("computes Eq. 6-9 for ragged friends and ragged pairs", () => {
  const property = fc.property(cases, list(fc.array(fc.nat(4), { maxLength: 4 }), 3), (input, lists) => {
    tf.tidy(() => {
      const { weights, vectors } = attentionFor(input).attend(compressRows(lists, 5));
      const expected = lists.flatMap((items, user) =>
        items.map((item) => printed(input.people[user], input.items[item], input.weights)),
      );
      expect([...weights.dataSync()]).toEqual(close(expected.flatMap(({ beta }) => beta)));
      expect([...vectors.dataSync()]).toEqual(close(expected.flatMap(({ U }) => U)));
      const scores = lists.flat().map((item, pair) => sum(expected[pair].U.map((x, i) => x * input.items[item][i])));
      expect([...attentionFor(input).score(compressRows(lists, 5)).dataSync()]).toEqual(close(scores));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("bounds every score from above, also where the items span few directions", () => {
  const property = fc.property(cases, fc.integer({ min: 1, max: 5 }), (input, distinct) => {
    tf.tidy(() => {
      const items = input.items.map((_, item) => input.items[item % distinct]);
      const bounds = scoreBounds(withFriends(input), tf.tensor2d(items)).arraySync();
      input.people.forEach((person, user) => {
        items.forEach((v, item) => {
          const score = sum(printed(person, v, input.weights).U.map((x, i) => x * v[i]));
          expect(bounds[user][item]).toBeGreaterThanOrEqual(score - 1e-5);
        });
      });
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("bounds by the best friend alone where the items lie along one direction", () => {
  const people = [
    {
      u: [1, 0],
      friends: [
        [3, 0],
        [0, 2],
      ],
    },
  ];
  const items = [
    [1, 1],
    [-2, -2],
  ];
  const [bounds] = scoreBounds(withFriends({ people, items }), tf.tensor2d(items)).arraySync();
  expect(bounds).toEqual([expect.closeTo(1 + 3, 1), expect.closeTo(-2 - 4, 1)]);
});
