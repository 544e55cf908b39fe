import { Conversation } from "@socialrec/crs-policy";
import { extendQuery, GUEST, hasPair, InputError } from "@socialrec/graph-data";
import fc from "fast-check";
import { expect, it } from "vitest";
import { answer, catalogue, data, reject, want } from "./support";

const small = catalogue(["a", "ab", "abc", "b", "c"]);
const members = (conversation) => [...conversation.candidates.toArray()];

it("keeps or drops the items that have a rejected attribute", () => {
  const events = [want(0), answer(2, "no")];
  expect(members(new Conversation(small, {}, events))).toEqual([0, 1, 2]);
  expect(members(new Conversation(small, { onNo: "drop" }, events))).toEqual([0, 1]);
});

it("charges a turn for an answer or a rejection, but not for a want", () => {
  expect(new Conversation(small, { maxTurns: 3 }, [want(0), answer(1, "unsure"), reject(0)]).turnsLeft).toBe(1);
});

it("lets a later answer replace an earlier one", () => {
  const conversation = new Conversation(small, {}, [answer(2, "yes"), answer(2, "no")]);
  expect(conversation).toMatchObject({ acceptedAttributes: [], rejectedAttributes: [2] });
  expect(members(conversation)).toEqual([0, 1, 2, 3, 4]);
});

it("offers only what is allowed and not denied, and leaves other conversations alone", () => {
  expect(members(new Conversation(small, { allow: [1, 2, 3], deny: [2] }, [reject(3)]))).toEqual([1]);
  expect(members(new Conversation(small))).toHaveLength(5);
});

it("offers just the items that are flagged as available", () => {
  const { size } = data.items;
  fc.assert(
    fc.property(fc.uint8Array({ minLength: size + 1, maxLength: size + 1, max: 1 }), (flags) => {
      const available = flags.subarray(1);
      const expected = [...available.keys()].filter((item) => available[item]);
      const conversation = new Conversation(data, { available });
      expect([members(conversation), conversation.offerable.size]).toEqual([expected, expected.length]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it.each([
  [{ available: new Uint8Array(2) }, [], /a flag for each item/],
  [{}, [want(3)], /No attribute has the index 3/],
  [{}, [reject(-1)], /No item has the index -1/],
  [{}, [answer(0, "maybe")], /"maybe"/],
  [{}, [{ type: "accept" }], /"accept"/],
  [{ person: 1 }, [], /No user has the index 1/],
  [{ person: extendQuery(GUEST, { items: [9] }) }, [], /No item has the index 9/],
  [{ k: 0 }, [], /k/],
])("refuses %j with %j", (options, events, message) => {
  expect(() => new Conversation(small, options, events)).toThrow(InputError);
  expect(() => new Conversation(small, options, events)).toThrow(message);
});

it("tracks candidates and their attributes as a plain filter would, event by event", () => {
  const attribute = fc.nat(data.attributes.size - 1);
  const event = fc.oneof(
    attribute.map(want),
    fc.tuple(attribute, fc.constantFrom("yes", "no", "no", "unsure")).map(([one, given]) => answer(one, given)),
    fc.array(fc.nat(data.items.size - 1)).map((items) => reject(...items)),
  );
  const has = (item, one) => hasPair(data.itemAttributes, item, one);
  fc.assert(
    fc.property(fc.array(event), fc.constantFrom("keep", "drop"), (events, onNo) => {
      const conversation = new Conversation(data, { onNo });
      for (const next of events) {
        conversation.apply(next);
        const expected = [...data.items.ids.keys()].filter(
          (item) =>
            !conversation.events.some(({ items }) => items?.includes(item)) &&
            conversation.acceptedAttributes.every((one) => has(item, one)) &&
            (onNo === "keep" || !conversation.rejectedAttributes.some((one) => has(item, one))),
        );
        expect(members(conversation)).toEqual(expected);
        expect([...conversation.attributeCounts]).toEqual(
          data.attributes.ids.map((_, one) => expected.filter((item) => has(item, one)).length),
        );
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
