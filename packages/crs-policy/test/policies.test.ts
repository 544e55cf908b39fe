import { Conversation, createPolicy, nextAction, policies, simulate } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { tf, useBackend } from "@socialrec/tensor";
import { beforeAll, describe, expect, it } from "vitest";
import {
  answer,
  averageTurns,
  catalogue,
  data,
  dataset,
  fitted,
  popularity,
  randomMachine,
  reject,
  scorerOf,
  successRate,
  want,
} from "./support";

beforeAll(() => useBackend("wasm"));

const BY_REINFORCE = { imitation: 200, conversations: 400 };
const BY_DQN = { conversations: 64, hidden: 16, batch: 32, reuse: 1 };
const BRIEF = { reinforce: BY_REINFORCE, crm: BY_REINFORCE, ear: BY_REINFORCE, scpr: BY_DQN, unicorn: BY_DQN };

describe.each(Object.keys(policies))("%s", (name) => {
  let policy = null;
  beforeAll(async () => {
    policy = await fitted(name, BRIEF[name], ["ear", "unicorn"].includes(name) ? { scorer: randomMachine() } : {});
  }, 60_000);
  const settings = { limit: 60, wrong: 0.1, unsure: 0.1, seed: 3 };

  it("plays the same conversations at any batch size, and leaves no tensor behind", async () => {
    const together = await simulate(data, policy, dataset.test, settings);
    expect(await simulate(data, policy, dataset.test, { ...settings, batchSize: 1 })).toEqual(together);
    expect(tf.memory().numTensors).toBe(0);
  });

  it("never repeats a question or an item, and acts the same when the events are replayed", async () => {
    for (const { user, events, list = [] } of await simulate(data, policy, dataset.test, settings)) {
      const said = [...events.flatMap((event) => event.items ?? `attribute ${event.attribute}`), ...list];
      expect(new Set(said).size).toBe(said.length);
      const replayed = nextAction(policy, new Conversation(data, { person: user, seed: 3 }, events));
      expect(replayed).toEqual(list.length > 0 ? { action: "recommend", items: list } : { action: "stop" });
    }
  });

  it("keeps to k, allow and deny, and stops when the items run out", () => {
    const conversation = new Conversation(data, { k: 2, maxTurns: 40, allow: [3, 4, 5, 6, 7, 8], deny: [4] });
    for (let move = nextAction(policy, conversation); move.action !== "stop"; move = nextAction(policy, conversation)) {
      expect(move.items?.length ?? 0).toBeLessThanOrEqual(2);
      conversation.apply(move.action === "ask" ? answer(move.attribute, "unsure") : reject(...move.items));
    }
    expect(conversation.rejectedItems.toSorted()).toEqual([3, 5, 6, 7, 8]);
  });
});

describe("max-entropy", () => {
  it("asks what splits the candidates most evenly", () => {
    const even = catalogue(Array.from({ length: 4000 }, (_, item) => `a${item % 4 ? "b" : ""}${item % 2 ? "c" : ""}`));
    const policy = createPolicy("max-entropy", { data: even, scorer: scorerOf(new Float32Array(4000)) });
    expect(nextAction(policy, new Conversation(even, { k: 1 }, [want(0)]))).toEqual({ action: "ask", attribute: 2 });
  });

  it("lists the same whether a scorer gives whole rows or only the candidates' scores", async () => {
    const row = popularity.scoreItems([{}]);
    const scoreCandidates = (_, lists) =>
      Float32Array.from(lists.flatMap((list) => [...list].map((item) => row[item])));
    const play = (scorer) => simulate(data, createPolicy("max-entropy", { data, scorer }), dataset.test, { limit: 50 });
    expect(await play({ scoreCandidates })).toEqual(await play(popularity));
  });

  it('gains from dropping items on a "no"', async () => {
    const policy = await fitted("max-entropy");
    const [keep, drop] = await Promise.all(
      ["keep", "drop"].map((onNo) => simulate(data, policy, dataset.test, { onNo })),
    );
    expect(successRate(drop)).toBeGreaterThan(successRate(keep) + 0.05);
  });
});

describe("abs-greedy", () => {
  const four = catalogue(["a", "a", "a", "a"]);

  it("reflects: after a rejection it turns to what is like the user's own items", () => {
    // The user has item 0. Item 2 is like the rejected item 1, and item 3 is like item 0.
    const vectors = { width: 2, values: Float32Array.of(1, 0, 0, 1, 0, 1, 1, 0) };
    const scorer = { ...scorerOf([0, 0.2, 0.05, 0]), itemVectors: () => vectors };
    const second = (options) =>
      nextAction(
        createPolicy("abs-greedy", { data: four, scorer }, options),
        new Conversation(four, { person: 0, k: 1, deny: [0] }, [reject(1)]),
      ).items;
    expect(second({ reflectionSteps: 0 })).toEqual([2]);
    expect(second({})).toEqual([3]);
  });

  it("favours no index among equal scores", () => {
    const policy = createPolicy("abs-greedy", { data: four, scorer: scorerOf([1, 1, 1, 1]) });
    const firsts = [0, 0, 0, 0];
    for (let seed = 0; seed < 2000; seed++) firsts[nextAction(policy, new Conversation(four, { seed })).items[0]]++;
    for (const times of firsts) expect(Math.abs(times - 500)).toBeLessThan(70);
  });
});

describe("reinforce", () => {
  it("learns to need fewer turns than it did by imitation", { timeout: 60_000 }, async () => {
    const turns = async (conversations) =>
      averageTurns(await simulate(data, await fitted("reinforce", { imitation: 1000, conversations }), dataset.test));
    expect(await turns(8000)).toBeLessThan((await turns(0)) - 1);
  });

  it("is refused without training, without attribute scores, or with another network's weights", () => {
    const context = { data, scorer: popularity };
    expect(() => createPolicy("reinforce", context)).toThrow(/trained first/);
    expect(() => createPolicy("reinforce", { data, scorer: { scoreItems: popularity.scoreItems } })).toThrow(
      /scoreAttributes/,
    );
    expect(() => createPolicy("reinforce", context, {}, { values: {}, arrays: {} })).toThrow(InputError);
  });
});

it("names the policies when one is unknown, and the option when one is bad", () => {
  const context = { data, scorer: popularity };
  expect(() => createPolicy("toString", context)).toThrow(/planner, max-entropy/);
  expect(() => createPolicy("planner", context, { questions: -1 })).toThrow(/questions/);
  expect(() => createPolicy("planner", context, { depth: 2 })).toThrow(/depth/);
});
