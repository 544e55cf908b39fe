import { contrastAttributes, contrastItems, cutStates, SimulatedUser, simulate } from "@socialrec/crs-policy";
import { degreeOf, hasPair, InputError } from "@socialrec/graph-data";
import { describe, expect, it } from "vitest";
import { data, dataset, fitted, mean, popularity } from "./support";

const attributes = [...data.attributes.ids.keys()];

describe("a simulated user", () => {
  const users = (errors) => data.items.ids.map((_, target) => new SimulatedUser(data, { user: 0, target }, errors, 1));

  it("is wrong and unsure as often as told, and says the same when asked again", () => {
    const kinds = users({ wrong: 0.1, unsure: 0.2 }).flatMap((user) =>
      attributes.map((attribute) => {
        const given = user.answer(attribute);
        expect(user.answer(attribute)).toBe(given);
        return given === "unsure"
          ? given
          : (given === "yes") === hasPair(data.itemAttributes, user.goal.target, attribute);
      }),
    );
    expect(Math.abs(mean(kinds.map((kind) => kind === false)) - 0.1)).toBeLessThan(0.012);
    expect(Math.abs(mean(kinds.map((kind) => kind === "unsure")) - 0.2)).toBeLessThan(0.015);
  });

  it("opens with a true attribute even if every answer is wrong", () => {
    for (const { opening, goal } of users({ wrong: 1, unsure: 0 })) {
      expect(opening).toHaveLength(Math.min(1, degreeOf(data.itemAttributes, goal.target)));
      for (const { attribute } of opening) expect(hasPair(data.itemAttributes, goal.target, attribute)).toBe(true);
    }
  });
});

describe("simulate", () => {
  it("plays each pair once, and a sample is a part of the whole", async () => {
    const policy = await fitted("max-entropy");
    const all = await simulate(data, policy, dataset.test);
    expect(all.map(({ target }) => target)).toEqual([...dataset.test.pairs.indices]);
    const sample = await simulate(data, policy, dataset.test, { limit: 20 });
    expect(sample).toHaveLength(20);
    expect(all).toEqual(expect.arrayContaining(sample));
    expect(sample).not.toEqual(all.slice(0, 20));
  });

  it("gives every policy the same openings", async () => {
    const openings = async (name) =>
      (await simulate(data, await fitted(name), dataset.test, { limit: 50 })).map(({ events }) => events[0]);
    expect(await openings("abs-greedy")).toEqual(await openings("max-entropy"));
  });

  it("counts turns and positions from 1, and reads only k items of a list", async () => {
    const inOrder = {
      act: (all) => all.map(({ offerable }) => ({ action: "recommend", items: [...offerable.toArray()] })),
    };
    for (const one of await simulate(data, inOrder, dataset.test)) {
      const found = { success: true, turn: Math.floor(one.target / 10) + 1, position: (one.target % 10) + 1 };
      expect(one).toMatchObject(one.target < 150 ? found : { success: false });
    }
  });

  it.each([{ wrong: 0.6, unsure: 0.6 }, { limit: 0 }, { onNo: "ignore" }])("refuses %j", async (settings) => {
    await expect(simulate(data, await fitted("max-entropy"), dataset.test, settings)).rejects.toThrow(InputError);
  });
});

describe("cut states", () => {
  const states = cutStates(data, dataset.valid, { limit: 200 });

  it("come from every stage of a conversation, with the target still a candidate", () => {
    expect(new Set(states.map(({ conversation }) => conversation.turnsUsed)).size).toBe(15);
    for (const { conversation, target } of states) expect(conversation.candidates.has(target)).toBe(true);
  });

  it("set the target against the other candidates", () => {
    const others = states.map(({ conversation }) => conversation.candidates.size - 1).filter((size) => size > 0);
    expect(contrastItems(popularity, states, (_, negatives) => negatives.length)).toEqual(others);
  });

  it("set the target's unasked attributes against the other unasked ones", () => {
    for (const state of states) {
      const byIndex = { ...popularity, scoreAttributes: () => Float32Array.from(attributes) };
      const unasked = attributes.filter((one) => !state.conversation.answers.has(one));
      const sides = [true, false].map((has) =>
        unasked.filter((one) => hasPair(data.itemAttributes, state.target, one) === has),
      );
      const seen = contrastAttributes(byIndex, [state], (positives, negatives) => [[...positives], [...negatives]]);
      expect(seen).toEqual(sides.every((side) => side.length > 0) ? [sides] : []);
    }
  });
});
