import { Conversation, createPolicy, nextAction, simulate } from "@socialrec/crs-policy";
import { columnCounts, degreeOf, rowOf } from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  answer,
  averageTurns,
  catalogue,
  chances,
  data,
  dataset,
  fitted,
  popularity,
  reject,
  scorerOf,
  successRate,
  times,
  uniform,
  want,
} from "./support";

describe("the posterior", () => {
  it("weighs a literal opening by one over the item's attribute count, and rules nothing out", () => {
    const items = catalogue(["a", "abc", "b"]);
    const after = chances(uniform(items, { looseShare: 0 }), new Conversation(items, {}, [want(0)]));
    expect(after.get(0) / after.get(1)).toBeCloseTo(3);
    expect(after.get(2)).toBeGreaterThan(0.001);
    expect(after.get(2)).toBeLessThan(0.05);
  });

  it("takes an answer as strong evidence, an unsure one as none, and a rejection as final", () => {
    const items = catalogue(["a", "b", "b"]);
    const after = (...events) => chances(uniform(items), new Conversation(items, {}, events));
    expect(after(answer(1, "no")).get(0)).toBeGreaterThan(0.85);
    expect(after(answer(1, "no")).get(1)).toBeGreaterThan(0.005);
    expect(after(answer(1, "unsure")).get(0)).toBeCloseTo(1 / 3);
    expect(after(answer(1, "no"), reject(0)).get(1)).toBeCloseTo(0.5);
  });

  it("trusts a user less once they must have erred", () => {
    const items = catalogue(["ab", "a", "c"]);
    const odds = (first) => {
      const after = chances(
        uniform(items),
        new Conversation(items, { deny: [2] }, [answer(0, first), answer(1, "yes")]),
      );
      return after.get(0) / after.get(1);
    };
    expect(odds("no")).toBeLessThan(odds("yes") / 2);
  });

  it("sums to one and leads to a sound action whatever is said and however the model scores", () => {
    const attribute = fc.nat(data.attributes.size - 1);
    const event = fc.oneof(
      attribute.map(want),
      fc.tuple(attribute, fc.constantFrom("yes", "no", "unsure")).map(([one, given]) => answer(one, given)),
    );
    const scores = fc.array(fc.float(), { minLength: 1 });
    fc.assert(
      fc.property(fc.array(event, { maxLength: 30, size: "max" }), scores, (events, values) => {
        const policy = createPolicy("planner", {
          data,
          scorer: scorerOf(data.items.ids.map((_, item) => values[item % values.length])),
        });
        const conversation = new Conversation(data, { maxTurns: 31 }, events);
        expect([...chances(policy, conversation).values()].reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        const move = nextAction(policy, conversation);
        expect(move.action === "ask" ? !conversation.answers.has(move.attribute) : move.items.length > 0).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

it("starts from the softmax of the prior's terms, with a floor under every item", () => {
  const scores = data.items.ids.map((_, item) => (item === 7 ? Number.NaN : 3 * Math.sin(item) + 10));
  const values = { score: 0.3, standardScore: 0.5, highScore: -0.4, coldScore: 0.2, cold: -1, popularity: 0.6 };
  const others = { squaredPopularity: -0.1, attributes: 0.25, owned: -2, unscored: -3 };
  const learned = { values: { ...values, ...others }, arrays: {} };
  const policy = createPolicy("planner", { data, scorer: scorerOf(scores) }, {}, learned);

  const [owned, counts] = [rowOf(data.train, 0), columnCounts(data.train)];
  const sum = (list) => list.reduce((a, b) => a + b);
  const counted = scores.filter((_, item) => item !== 7 && !owned.includes(item));
  const mean = sum(counted) / counted.length;
  const spread = Math.sqrt(sum(counted.map((score) => (score - mean) ** 2)) / counted.length);
  const odds = scores.map((given, item) => {
    const [score, popularity] = [given - mean || 0, Math.log1p(counts[item])];
    const standard = score / spread;
    const terms = {
      ...{ score, standardScore: standard, highScore: Math.max(0, standard - 1), popularity },
      ...{ cold: counts[item] === 0, coldScore: counts[item] === 0 ? standard : 0, squaredPopularity: popularity ** 2 },
      ...{
        attributes: Math.log1p(degreeOf(data.itemAttributes, item)),
        owned: owned.includes(item),
        unscored: item === 7,
      },
    };
    return Math.exp(sum(Object.entries(terms).map(([term, value]) => learned.values[term] * value)));
  });
  const even = 0.5 / (1 + owned.length) ** 2;
  const probabilities = policy.probabilities(new Conversation(data, { person: 0 }));
  for (const [item, one] of odds.entries())
    expect(probabilities[item] / ((one / sum(odds) + even / odds.length) / (1 + even))).toBeCloseTo(1, 4);
});

it("ranks the likeliest items as their probabilities do, for a list of any length", () => {
  const policy = createPolicy("planner", { data, scorer: popularity });
  const items = fc.array(fc.nat(data.items.size - 1), { size: "large" });
  fc.assert(
    fc.property(items, fc.integer({ min: 1, max: data.items.size }), (deny, count) => {
      const conversation = new Conversation(data, { deny }, [want(1)]);
      const falling = [...policy.probabilities(conversation).filter(Boolean).sort().reverse()];
      const likeliest = policy.likeliest(conversation, count);
      expect(falling).toHaveLength(conversation.offerable.size);
      expect(likeliest.map(({ probability }) => probability)).toEqual(falling.slice(0, count));
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe("planning", () => {
  const halves = catalogue([...times(40, "ab"), ...times(40, "ac"), ...times(5, "d")]);
  const next = (options, ...events) => nextAction(uniform(halves), new Conversation(halves, options, events));

  it("asks while that saves turns, but lists on the last turn or when few items are left", () => {
    expect(next({}, want(0)).action).toBe("ask");
    expect(next({ maxTurns: 1 }, want(0)).action).toBe("recommend");
    expect(next({ allow: [...times(12, 0).keys()].map((item) => item + 34) }, want(0)).action).toBe("recommend");
  });

  it("does not ask what it can infer", () => {
    expect(next({}, want(1)).action).toBe("recommend");
    expect(next({}, want(0), answer(1, "yes")).action).toBe("recommend");
  });

  it("goes on to other items when those with the wanted attribute are used up", () => {
    expect(next({ maxTurns: 2 }, want(3), reject(80, 81, 82, 83, 84)).items).toHaveLength(10);
  });

  it("beats Max Entropy at its best, and survives wrong answers that sink it", { timeout: 60_000 }, async () => {
    const play = async (name, wrong) => simulate(data, await fitted(name), dataset.test, { onNo: "drop", wrong });
    expect(averageTurns(await play("planner", 0))).toBeLessThan(averageTurns(await play("max-entropy", 0)) - 0.5);
    expect(successRate(await play("planner", 0.15))).toBeGreaterThan(
      successRate(await play("max-entropy", 0.15)) + 0.2,
    );
  });
});

it("scores a user once, however many conversations and turns they have", () => {
  const scored = [];
  const scoreItems = (conversations) => {
    scored.push(...conversations.map(({ person }) => person));
    return popularity.scoreItems(conversations);
  };
  const policy = createPolicy("planner", { data, scorer: { scoreItems } });
  const conversations = [1, 2, 1].map((person) => new Conversation(data, { person }, [want(0)]));
  policy.act(conversations);
  conversations[0].apply(answer(1, "no"));
  policy.act(conversations);
  expect(scored).toEqual([1, 2]);
});

describe("calibration", () => {
  const conversation = () => new Conversation(data, { person: 0 });
  const row = popularity.scoreItems([conversation()]);

  it("undoes a model's scale and offset", async () => {
    const plain = chances(await fitted("planner"), conversation());
    const scaled = chances(
      await fitted("planner", {}, { scorer: scorerOf(row.map((score) => 1000 * score - 5)) }),
      conversation(),
    );
    for (const [item, chance] of plain) expect(scaled.get(item) / chance).toBeCloseTo(1, 1);
  });

  it("learns that people are not after what they have", async () => {
    const owned = (policy) =>
      rowOf(data.train, 0).reduce((sum, item) => sum + chances(policy, conversation()).get(item), 0);
    expect(owned(await fitted("planner"))).toBeLessThan(
      owned(createPolicy("planner", { data, scorer: popularity })) / 10,
    );
  });
});
