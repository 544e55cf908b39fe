import { Conversation, fits, namedOption, nextAction, rangeOf, simulate } from "@socialrec/crs-policy";
import { Random } from "@socialrec/graph-data";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  answer,
  averageTurns,
  catalogue,
  chances,
  data,
  dataset,
  fitted,
  reject,
  shop,
  times,
  uniform,
  want,
} from "./support";

const next = (items, rules, ...events) => nextAction(uniform(items), new Conversation(items, rules, events));
const ids = (items, { options }) => options.map((option) => namedOption(items, option).id);
const many = (count, fields) => shop(times(count, 0).map((_, at) => fields(at)));

it("needs fewer turns with options, and fewer again with a list beside them", { timeout: 60_000 }, async () => {
  const policy = await fitted("planner");
  const turns = async (rules) => averageTurns(await simulate(data, policy, dataset.test, { limit: 200, ...rules }));
  const [yesNo, options, beside] = [
    await turns({}),
    await turns({ choices: 4 }),
    await turns({ choices: 4, withList: true }),
  ];
  expect(options).toBeLessThan(yesNo - 0.5);
  expect(beside).toBeLessThan(options - 0.2);
});

it("asks for one field's values, and not for another once one is picked", () => {
  const items = many(400, (at) => ({ brand: ["Acme", "Bolt", "Core", "Dune"][at % 4] }));
  const move = next(items, { choices: 4 });
  expect(move).toMatchObject({ action: "choose", field: "brand" });
  expect(ids(items, move).sort()).toEqual(["brand:Acme", "brand:Bolt", "brand:Core", "brand:Dune"]);
  const picked = { type: "choose", options: move.options.slice(0, 1), picked: move.options.slice(0, 1) };
  expect(next(items, { choices: 4 }, picked).action).toBe("recommend");
});

it("cuts a number at round values, and narrows down within the range that was picked", () => {
  const items = many(800, (at) => ({ year: 1980 + (at % 40) }));
  const move = next(items, { choices: 4 });
  expect(ids(items, move)).toEqual(["year:..1990", "year:1990..2000", "year:2000..2010", "year:2010.."]);
  const picked = { type: "choose", options: move.options, picked: [move.options[1]] };
  expect(ids(items, next(items, { choices: 4 }, picked))).toEqual(["year:1990..1995", "year:1995..2000"]);
  expect(next(items, { choices: 4 }, { ...picked, picked: [], unsure: true }).action).toBe("recommend");
});

it("cuts dates at the start of a year or month", () => {
  const items = many(480, (at) => ({ released: new Date(Date.UTC(2020, at % 24, 17)) }));
  expect(ids(items, next(items, { choices: 2 }))).toEqual(["released:..2021-01-01", "released:2021-01-01.."]);
});

it("offers ranges that hold every value exactly once, whatever the values", () => {
  const scale = fc.constantFrom(1e-4, 1, 37, 1e9);
  let asked = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      scale,
      fc.constantFrom(0, -3, 2000),
      fc.integer({ min: 2, max: 8 }),
      (seed, size, shift, choices) => {
        const random = new Random(seed);
        const items = many(200, (at) => (at % 9 === 0 ? {} : { price: size * (shift + Math.exp(random.normal())) }));
        const { options = [] } = next(items, { choices, withList: true });
        asked += Number(options.length > 1);
        expect(options.length).toBeLessThanOrEqual(choices);
        expect(ids(items, { options }).map((id) => rangeOf(items, id))).toEqual(options);
        for (let item = 0; item < 200 && options.length > 0; item++)
          expect(options.filter((option) => fits(items, item, option))).toHaveLength(Number(item % 9 !== 0));
      },
    ),
    { seed: 1, numRuns: 30 },
  );
  expect(asked).toBeGreaterThan(25);
});

it("does not ask what an answer implies, even of a person whose answers it distrusts", () => {
  const items = catalogue([...times(150, "ab"), ...times(100, "b"), ...times(250, "c")]);
  const asked = (...events) =>
    nextAction(uniform(items, { looseShare: 1 }), new Conversation(items, { choices: 8, withList: true }, events))
      .options ?? [];
  expect(asked()).toContain(1);
  expect(asked(answer(0, "yes"))).not.toContain(1);
  expect(asked(answer(1, "no"))).not.toContain(0);
});

it("does not offer the opposite of what was picked", () => {
  const items = catalogue([...times(190, "m"), ...times(12, "mw"), ...times(200, "w")]);
  expect(next(items, { choices: 4, withList: true }, answer(0, "yes")).action).toBe("recommend");
});

it("asks for the kind of thing before its colour", () => {
  const items = many(600, (at) => ({
    type: ["Hat", "Shoe", "Coat"][at % 3],
    color: ["Red", "Blue", "Tan", "Pink"][at % 4],
  }));
  expect(next(items, { choices: 4 }).field).toBe("type");
});

it("asks again, once, about an answer that failed lists have put in doubt", () => {
  const items = catalogue([...times(60, "ab"), ...times(300, "a")]);
  const lists = times(5, 0).map((_, list) => reject(...times(10, 0).map((_, at) => 10 * list + at)));
  const rules = { choices: 2, withList: true, maxTurns: 30 };
  const policy = uniform(items, { carefulShare: 0.5 });
  const asked = (...events) =>
    nextAction(policy, new Conversation(items, rules, [answer(1, "yes"), ...events])).options ?? [];
  expect(asked()).not.toContain(1);
  expect(asked(...lists.slice(0, 4))).toContain(1);
  expect(asked(...lists.slice(0, 4), answer(1, "yes"))).not.toContain(1);
});

it("turns to what is like a liked item, and does not offer that item", () => {
  const items = catalogue([...times(30, "ab"), ...times(30, "ac"), ...times(30, "de")]);
  const after = chances(uniform(items), new Conversation(items, {}, [{ type: "like", item: 30 }]));
  expect(after.has(30)).toBe(false);
  expect(after.get(31)).toBeGreaterThan(3 * after.get(0));
  expect(after.get(0)).toBeGreaterThan(3 * after.get(60));
});

it("keeps a sound posterior after a thousand events with options", () => {
  const items = shop(times(300, 0).map((_, at) => ({ price: at, tags: [`t${at}x`, `u${at % 150}x`] })));
  for (const picks of [0, 1, 8]) {
    const events = times(1000, 0).map((_, at) => {
      const options = times(8, 0).map((_, one) =>
        one === 7 ? rangeOf(items, `price:${at}..`) : (8 * at + one) % items.attributes.size,
      );
      return at % 3 === 0 && picks > 0
        ? want(options[0])
        : { type: "choose", options, picked: options.slice(0, picks) };
    });
    const after = [...chances(uniform(items), new Conversation(items, {}, events)).values()];
    expect(after.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  }
});
