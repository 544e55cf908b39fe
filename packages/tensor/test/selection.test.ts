import { greatest, RowSums, topK } from "@socialrec/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";

const SEEDED = { seed: 1, numRuns: 200 };
const range = (length) => Array.from({ length }, (_, i) => i);
const value = fc.oneof(fc.float(), fc.constantFrom(0, 1, 2, 2, -1));

it("topK gives what a stable sort gives", () => {
  fc.assert(
    fc.property(fc.array(value, { maxLength: 80 }), fc.nat(90), (values, k) => {
      const sorted = range(values.length)
        .filter((at) => values[at] > -Infinity)
        .sort((a, b) => Number(values[b] > values[a]) - Number(values[b] < values[a]));
      expect([...topK(Float32Array.from(values), k)]).toEqual(sorted.slice(0, k));
    }),
    SEEDED,
  );
});

it("greatest takes as many positive values as it may, and leaves none that is clearly greater", () => {
  const usual = value.filter((x) => Number.isFinite(x) && (x === 0 || Math.abs(x) > 1e-30));
  fc.assert(
    fc.property(fc.array(usual, { maxLength: 80, size: "max" }), fc.nat(40), (values, most) => {
      const taken = [...greatest(Float32Array.from(values), most)];
      expect(new Set(taken).size).toBe(Math.min(most, values.filter((x) => x > 0).length));
      const left = Math.max(0, ...values.filter((_, at) => !taken.includes(at)));
      for (const at of taken) expect(values[at]).toBeGreaterThan(left / 1.04);
    }),
    SEEDED,
  );
});

it("RowSums gives the sums and greatest terms of the rows' heads, call after call", () => {
  const [size, width] = [12, 5];
  const row = fc.array(fc.tuple(fc.nat(size - 1), fc.integer({ min: 1, max: 9 })), { maxLength: width });
  const call = fc.tuple(fc.uniqueArray(fc.nat(size - 1)), fc.nat(7));
  fc.assert(
    fc.property(fc.array(row, { minLength: size, maxLength: size }), fc.array(call), (rows, calls) => {
      const table = new Float32Array(2 * size * width);
      for (const [at, pairs] of rows.entries()) table.set(pairs.flat(), 2 * at * width);
      const summer = new RowSums(table, size, width);
      for (const [ids, head] of calls) {
        const terms = ids.flatMap((id) => rows[id].slice(0, head).map(([column, x]) => [column, (id + 1) * x]));
        const factors = Float32Array.from(ids, (id) => id + 1);
        const { indices, sums, peaks } = summer.of(Int32Array.from(ids), head, factors);
        expect([...indices]).toEqual([...new Set(terms.map(([column]) => column))]);
        for (const [at, index] of indices.entries()) {
          const own = terms.filter(([column]) => column === index).map(([, term]) => term);
          expect(sums[at]).toBe(own.reduce((a, b) => a + b));
          expect(peaks[at]).toBeCloseTo(Math.max(...own), 4);
        }
      }
    }),
    SEEDED,
  );
  expect(() => new RowSums(new Float32Array(8), 2, 2).of(Int32Array.of(2), 2)).toThrow(RangeError);
});
