import { datasetFromRows, interactionsOf, pairRows } from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const range = (length) => Array.from({ length }, (_, i) => i);
const day = (count) => Date.UTC(2024, 0, 1) + count * 86_400_000;
const rows = (timeOf) => range(400).map((at) => ({ user: at % 100, item: at % 37, time: timeOf(at) }));

describe("the default split", () => {
  it.each([
    ["time", "dates", day],
    ["leave-last-out", "positions", (at) => at],
    ["random", "one date", () => day(0)],
    ["random", "no times", () => undefined],
  ])("is %s with %s", (splitBy, _, timeOf) => {
    expect(datasetFromRows({ interactions: rows(timeOf) }).splitBy).toBe(splitBy);
  });

  it("is random when asked, and then has no periods", () => {
    const { splitBy, valid } = datasetFromRows({ interactions: rows(day) }, { splitBy: "random" });
    expect([splitBy, valid.period]).toEqual(["random", undefined]);
  });
});

describe("a split that follows time", () => {
  const log = fc.array(fc.record({ user: fc.nat(4), item: fc.nat(7), time: fc.nat(30).map(day) }), {
    minLength: 30,
    maxLength: 60,
  });

  it("shows training no row from after the cut, and validation none of test's", () => {
    fc.assert(
      fc.property(log, (interactions) => {
        const { training, valid, test } = datasetFromRows({ interactions }, { splitBy: "time" });
        const before = (end) =>
          interactions
            .map(({ time }) => time)
            .filter((time) => time < end)
            .sort();
        expect([...training.interactions.time].sort()).toEqual(before(valid.period.from));
        expect([...valid.period.rows.time].sort()).toEqual(before(test.period.from));
      }),
      { seed: 1 },
    );
  });

  it("gives each user's next item a history that lacks it and all that came later", () => {
    fc.assert(
      fc.property(log, (interactions) => {
        const { training, valid, test } = datasetFromRows({ interactions }, { splitBy: "leave-last-out" });
        for (const [{ pairs }, table] of [
          [valid, training.interactions],
          [test, test.period.rows],
        ]) {
          for (const [at, user] of pairRows(pairs).entries()) {
            const [id, item] = [training.users.ids[user], training.items.ids[pairs.indices[at]]].map(Number);
            const first = Math.min(
              ...interactions.filter((row) => row.user === id && row.item === item).map(({ time }) => time),
            );
            expect(interactionsOf(table, user).item).not.toContain(pairs.indices[at]);
            expect(Math.max(...interactionsOf(table, user).time)).toBeLessThanOrEqual(first);
          }
        }
      }),
      { seed: 1 },
    );
  });

  it("is recognised in a given split, whose validation pairs are then the latest", () => {
    const all = rows(day);
    const later = datasetFromRows({ train: all.slice(0, 360), test: all.slice(360) });
    expect([later.splitBy, later.valid.period.from, later.test.period.from]).toEqual(["given", day(288), day(360)]);
    const mixed = datasetFromRows({ train: all.filter((_, at) => at % 9), test: all.filter((_, at) => at % 9 === 0) });
    expect(mixed.test.period).toBeUndefined();
  });
});
