import {
  bandsOf,
  catalogueCoverage,
  differenceOverSeeds,
  estimateMean,
  estimateOverSeeds,
  holm,
  InputError,
  pairedDifference,
  partOf,
  summarizeConversations,
  summarizeTopK,
} from "@socialrec/eval";
import { randomLcg, randomNormal } from "d3-random";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const samplesOf = (rows) => rows.map((values) => ({ values }));
const zerosLike = (samples) => samples.map(({ values, users }) => ({ values: values.map(() => 0), users }));
const againstZero = (samples) => differenceOverSeeds(samples, zerosLike(samples));

describe("known values, from SciPy 1.17", () => {
  it("is the paired t-test with one seed, on Student's sleep data", () => {
    const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    const seeded = differenceOverSeeds([{ values: first }], [{ values: second }]);
    for (const { low, high, pValue } of [seeded.overUsers, pairedDifference(first, second)]) {
      expect([low, high, pValue]).toEqual([-2.4598858, -0.7001142, 0.0028329].map((one) => expect.closeTo(one, 6)));
    }
    expect(seeded.low).toBe(seeded.overUsers.low);
    expect(seeded.pValue).toBeNaN();
  });

  it("adds the margins over users and over seeds in squares", () => {
    const { mean, high, pValue, overUsers } = againstZero(
      samplesOf([
        [3, 5, 2, 8, 6],
        [4, 7, 2, 9, 9],
        [1, 4, 1, 7, 5],
      ]),
    );
    expect(high - mean).toBeCloseTo(4.6237007, 5);
    expect(pValue).toBeCloseTo(0.0445265, 6);
    expect(overUsers.pValue).toBeCloseTo(0.0150093, 6);
  });

  it("leaves out one user at a time when users have several values", () => {
    const estimate = estimateOverSeeds([{ values: [1, 1, 1, 0, 0, 1, 0, 0, 1, 1], users: [..."aaaabbcdde"] }]);
    expect(estimate).toMatchObject({ mean: 0.6, users: 5, high: expect.closeTo(0.6 + 0.3902118, 5) });
  });

  it("keeps the digits of a tiny p-value", () => {
    const values = Array.from({ length: 1000 }, (_, i) => (i % 2 ? 1 : -1) + 12 / Math.sqrt(999));
    expect(againstZero([{ values }]).overUsers.pValue / 4.3431039e-31).toBeCloseTo(1, 4);
  });

  it("is not certain just because a few users agree", () => {
    expect(estimateOverSeeds(samplesOf([Array(10).fill(1)]), [0, 1])).toMatchObject({
      low: expect.closeTo(0.6915029, 6),
      high: 1,
    });
    const [ones, zeros] = [1, 0].map((value) => samplesOf([Array(3).fill(value), Array(3).fill(value)]));
    const difference = differenceOverSeeds(ones, zeros, [0, 1]);
    expect(difference.pValue).toBe(0.25);
    expect(difference.low).toBeLessThan(0);
    expect(differenceOverSeeds(ones, ones).pValue).toBe(1);
  });

  it("corrects as Holm does, and skips tests that were not made", () => {
    const corrected = holm([0.01, 0.04, NaN, 0.03, 0.005]);
    expect(corrected).toEqual([0.03, 0.06, NaN, 0.06, 0.02]);
    expect(holm([0.6, 0.9])).toEqual([1, 1]);
  });
});

describe("simulated studies in which the true difference is zero", () => {
  const STUDIES = 600;
  // The first user has 20 conversations and the last has 1.
  const users = Array.from({ length: 25 }, (_, user) => Array(Math.ceil(20 / (user + 1))).fill(user)).flat();

  function falseClaims(seeds, ofSeed, ofUser, claims) {
    const normal = randomNormal.source(randomLcg(seeds))();
    let count = 0;
    for (let study = 0; study < STUDIES; study++) {
      const tastes = Array.from({ length: 25 }, () => ofUser * normal());
      const samples = Array.from({ length: seeds }, () => {
        const luck = ofSeed * normal();
        return { users, values: users.map((user) => luck + tastes[user] + normal()) };
      });
      count += Number(claims(samples));
    }
    return count / STUDIES;
  }
  const excludesZero = ({ low, high }) => low > 0 || high < 0;

  it.each([
    [2, 3, 0],
    [3, 3, 0],
    [3, 0.5, 1],
    [5, 0, 2],
  ])("errs at most about 5%% of the time with %d seeds, seed spread %d and user spread %d", (...design) => {
    const rate = falseClaims(...design, (samples) => {
      const difference = againstZero(samples);
      expect(difference.pValue < 0.05).toBe(excludesZero(difference));
      return difference.pValue < 0.05;
    });
    expect(rate).toBeLessThan(0.07);
    expect(rate).toBeGreaterThan(0.005);
  });

  it("holds with one seed, where taking conversations as independent does not", () => {
    expect(falseClaims(1, 0, 1, (samples) => excludesZero(estimateOverSeeds(samples)))).toBeLessThan(0.07);
    expect(falseClaims(1, 0, 1, ([{ values }]) => excludesZero(estimateMean(values)))).toBeGreaterThan(0.25);
  });

  it("is misled by the luck of seeds when it looks at users alone", () => {
    expect(falseClaims(3, 3, 0, (samples) => excludesZero(againstZero(samples).overUsers))).toBeGreaterThan(0.5);
  });
});

it("refuses values that are not paired", () => {
  const one = { values: [1, 2], users: [7, 8] };
  expect(() => differenceOverSeeds([one], [one, one])).toThrow(InputError);
  expect(() => differenceOverSeeds([one], [{ ...one, users: [8, 7] }])).toThrow(InputError);
  expect(() => differenceOverSeeds([one], [{ values: [1], users: [7] }])).toThrow(InputError);
  expect(() => estimateOverSeeds([{ values: [1], users: [] }])).toThrow(InputError);
});

it("has no interval for one user, and no mean for none", () => {
  expect(estimateOverSeeds([{ values: [1, 0], users: [4, 4] }], [0, 1])).toMatchObject({ mean: 0.5, low: NaN });
  expect(estimateOverSeeds([{ values: [] }])).toMatchObject({ mean: NaN, low: NaN, users: 0 });
});

it("keeps every interval inside what its metric can be", () => {
  const firstHits = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 2, maxLength: 5 });
  const check = (ranks) => {
    const outcomes = ranks.map((turn) => ({ success: true, turn, position: 1 }));
    const { hdcg, averageTurns } = summarizeConversations(outcomes);
    const seeded = estimateOverSeeds(samplesOf([ranks.map((one) => 1 / one), ranks.map(() => 1)]), [0, 1]);
    const shares = [hdcg, seeded, ...Object.values(summarizeTopK(ranks.map((rank) => [rank])))];
    return shares.every(({ low, high }) => low >= 0 && high <= 1) && averageTurns.low >= 1 && averageTurns.high <= 15;
  };
  fc.assert(fc.property(firstHits, check), { seed: 1 });
});

it("counts each listed item once", () => {
  expect(catalogueCoverage([["a", "b"], ["b"], []], 8)).toBe(0.25);
});

it("cuts users into bands that hold each of them once", () => {
  expect(bandsOf([0, 0, 1, 1, 1, 2, 5, 9], 2).map(Object.values)).toEqual([
    [0, 0],
    [1, 1],
    [2, 9],
  ]);
  const check = (counts) => {
    const sample = { values: counts, users: [...counts.keys()] };
    const parts = bandsOf(counts).map(
      ({ from, to }) => partOf(sample, (at) => counts[at] >= from && counts[at] <= to).users,
    );
    expect(parts.flat().sort((a, b) => a - b)).toEqual(sample.users);
    expect(parts.length).toBeLessThanOrEqual(5);
  };
  fc.assert(fc.property(fc.array(fc.nat(12)), check), { seed: 1 });
});
