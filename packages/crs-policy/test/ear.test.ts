import { Conversation, createPolicy, fitPolicy, nextAction, protocolOf, simulate } from "@socialrec/crs-policy";
import { extendQuery, GUEST } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import { beforeAll, describe, expect, it } from "vitest";
import {
  answer,
  averageTurns,
  catalogue,
  data,
  dataset,
  fitted,
  fittingContext,
  popularity,
  randomMachine,
  reject,
  scorerOf,
  want,
} from "./support";

beforeAll(() => useBackend("wasm"));

describe("reflection on a factorisation machine", () => {
  // The user has item 0. Item 2 is like the rejected item 1, and item 3 is like item 0. The other items are zeros.
  const many = catalogue(new Array(400).fill("ab"));
  const table = (rows, ...values) => ({ width: 2, values: new Float32Array(2 * rows).map((_, at) => values[at] ?? 0) });
  const tables = (user) => ({
    users: table(1, ...user),
    attributes: table(2),
    items: table(400, 1, 0, 0, 1, 0, 1, 1, 0),
  });
  const listed = ({
    lead,
    user = [0, 0],
    allow = [2, 3],
    events = [],
    options = {},
    person = 0 as number | object,
  }) => {
    const scorer = { ...scorerOf(new Float32Array(400).with(2, lead)), factorization: () => tables(user) };
    const conversation = new Conversation(many, { person, k: 1, allow: [1, ...allow] }, [...events, reject(1)]);
    return nextAction(createPolicy("abs-greedy", { data: many, scorer }, options), conversation).items[0];
  };

  // Of 128 pairs, half have item 0 and half item 1. Each pulls by 0.001 × ½, so item 3 gains about 0.064 on item 2.
  it("turns to what is like the user's own items, by as much as the gradient says", () => {
    expect(listed({ lead: 0.05 })).toBe(3);
    expect(listed({ lead: 0.08 })).toBe(2);
    expect(listed({ lead: 0.05, options: { reflectionSteps: 0 } })).toBe(2);
  });

  it("also moves the vector of each attribute accepted so far, unless that yes is taken back", () => {
    expect(listed({ lead: 0.1, events: [want(0)] })).toBe(3);
    expect(listed({ lead: 0.16, events: [want(0)] })).toBe(2);
    expect(listed({ lead: 0.16, events: [want(0), answer(1, "yes")] })).toBe(3);
    expect(listed({ lead: 0.16, events: [want(0), answer(1, "yes"), answer(1, "no")] })).toBe(2);
  });

  it("moves the items' own vectors, and so parts the user's item from its twin", () => {
    for (const user of [
      [1, 1],
      [-1, 0],
    ])
      expect(listed({ lead: 0, user, allow: [0, 3] })).toBe(0);
  });

  it("learns from a newcomer's items, and has nothing to go on for a guest", () => {
    expect(listed({ lead: 0.02, person: extendQuery(GUEST, { items: [0] }) })).toBe(3);
    expect(listed({ lead: 0.02, person: GUEST })).toBe(2);
  });

  it("leaves the model as it was", async () => {
    const scorer = randomMachine();
    const policy = createPolicy("max-entropy", { data, scorer }, { reflectionSteps: 4, reflectionRate: 0.05 });
    await simulate(data, policy, dataset.test, { limit: 20 });
    expect(scorer.factorization()).toEqual(randomMachine().factorization());
  });
});

it("crm decides by the accepted attributes alone", async () => {
  const policy = await fitted("crm", { imitation: 300, conversations: 0 });
  const asked = (person, events) => nextAction(policy, new Conversation(data, { person }, events)).attribute;
  const firsts = data.attributes.ids.map((_, opening) => asked(0, [want(opening)]));
  expect(new Set(firsts).size).toBeGreaterThan(1);
  expect(firsts.map((_, opening) => asked(7, [want(opening), reject(1, 2, 3)]))).toEqual(firsts);
});

it("ear reflects in its lists, and is refused without a factorisation machine", async () => {
  const context = fittingContext({ scorer: randomMachine() });
  const learned = await fitPolicy("ear", context, { imitation: 300, conversations: 0 });
  const play = (options) => simulate(data, createPolicy("ear", context, options, learned), dataset.test, { limit: 30 });
  expect(await play({ reflectionRate: 0.01 })).not.toEqual(await play({ reflectionSteps: 0 }));
  await expect(fitPolicy("ear", fittingContext())).rejects.toThrow(/factorization/);
});

describe.each(["crm", "ear"])("training %s", (name) => {
  const scorer = { ...popularity, factorization: randomMachine().factorization };

  it("needs fewer turns than imitation did, and keeps the best point of its curve", { timeout: 60_000 }, async () => {
    const context = fittingContext({ scorer });
    const learned = await fitPolicy(name, context, {
      imitation: 500,
      conversations: 3000,
      rate: 0.01,
      reflectionSteps: 0,
    });
    const imitator = await fitted(name, { imitation: 500, conversations: 0, reflectionSteps: 0 }, { scorer });
    const turns = async (policy) => averageTurns(await simulate(data, policy, dataset.test));
    const trained = createPolicy(name, context, { reflectionSteps: 0 }, learned);
    expect(await turns(trained)).toBeLessThan((await turns(imitator)) - 0.3);
    expect(learned.curve[0].conversations).toBe(0);
    expect(learned.values.averageTurns).toBe(Math.min(...learned.curve.map((point) => point.averageTurns)));
  });

  it("stops once its checkpoints no longer improve", async () => {
    const context = fittingContext({ scorer, protocol: protocolOf({ onNo: "drop", wrong: 0.1, unsure: 0.1 }) });
    const { curve } = await fitPolicy(name, context, { imitation: 0, conversations: 384, rate: 1e-12, patience: 2 });
    expect(curve.map(({ conversations }) => conversations)).toEqual([0, 64, 128]);
  });
});
