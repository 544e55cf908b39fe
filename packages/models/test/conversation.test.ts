import { datasetFromRows, InputError, loadRun, train } from "@socialrec/models";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const ids = (named) => named.map(({ id }) => id);
const want = (attribute) => ({ type: "want", attribute });
const choose = (options, picked, more = {}) => ({ type: "choose", options, picked, ...more });

const TYPES = ["coat", "dress", "scarf", "shoe"];
const COLORS = ["Black", "Red", "Green"];
/** Item i has the type i % 4 and the colour i % 3. Every other one is for women, in one of two spellings. */
const items = Array.from({ length: 96 }, (_, at) => ({
  item: `i${at}`,
  name: `Item ${at}`,
  fields: {
    type: TYPES[at % 4],
    color: COLORS[at % 3],
    price: 5 + at,
    tags: [...(at % 8 < 3 ? ["woman"] : at % 8 === 3 ? ["womens"] : []), ...(at % 5 < 3 ? ["SALE30_4"] : [])],
  },
}));
const interactions = items.flatMap(({ item }, at) => [0, 1].map((user) => ({ user: `u${(at + 3 * user) % 7}`, item })));
const dataset = datasetFromRows({ interactions, items });
const run = await train(dataset, { model: "popular" });
const fieldsOf = (id) => items[Number(id.slice(1))].fields;

describe("a turn", () => {
  test("is a yes-or-no question unless choices are allowed, and has a list beside it only on request", () => {
    expect(run.next({ k: 2 }).action).toBe("ask");
    const turn = run.next({ k: 2, choices: 3 });
    expect(turn).toMatchObject({ action: "choose" });
    expect(turn).not.toHaveProperty("items");
    expect(turn.options.length).toBeLessThanOrEqual(3);
    expect(run.next({ k: 2, choices: 3, withList: true }).items).toHaveLength(2);
  });

  test("is spent by a choose, and by no want, require or like", () => {
    const free = [want("coat"), { type: "require", where: { price: { $lt: 90 } } }, { type: "like", item: "i4" }];
    expect(run.next({ maxTurns: 1, events: free }).action).not.toBe("stop");
    const spent = run.next({ maxTurns: 1, events: [...free, choose(["Red"], [])] });
    expect([spent.action, spent.reason]).toEqual(["stop", undefined]);
  });

  test("never offers what was liked or turned down beside a question, and names what it does not know", () => {
    const events = [{ type: "like", item: "i1" }, choose(["Red"], ["Red"], { rejected: ["i4", "gone"] })];
    const left = ids(run.likeliest({ events }, 100));
    expect(["i1", "i4", "i7"].map((id) => left.includes(id))).toEqual([false, false, true]);
    expect(run.next({ events }).ignored).toEqual(["gone"]);
    expect(() => run.next({ events, strict: true })).toThrow(InputError);
  });

  test("takes any answer to its own options back, and keeps within a limit", () => {
    const property = fc.property(
      fc.nat(95),
      fc.integer({ min: 2, max: 8 }),
      fc.boolean(),
      (seed, choices, withList) => {
        const events = [{ type: "require", where: { price: { $gte: 20 } } }];
        for (let turn = 0; turn < 4; turn++) {
          const move = run.next({ k: 3, choices, withList, events });
          for (const { id } of move.items ?? []) expect(fieldsOf(id).price).toBeGreaterThanOrEqual(20);
          if (move.action === "recommend") events.push({ type: "reject", items: ids(move.items) });
          else {
            const picked = ids(move.options).filter((_, at) => (seed >> (at + turn)) & 1);
            events.push(choose(ids(move.options), picked, move.items && { rejected: ids(move.items) }));
          }
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test.each([
    [choose(["Red"], ["Black"]), /among its options/],
    [choose(["price:30..10"], []), /Unknown attribute "price:30..10"/],
    [choose(Array(101).fill("Red"), []), /at most 100 options/],
    [{ type: "like", item: "gone" }, /Unknown item "gone"/],
    [{ type: "require", where: { weight: 1 } }, /weight/],
  ])("refuses a bad event", (event, message) => {
    expect(() => run.next({ events: [event] })).toThrow(message);
  });
});

describe("spellings of one attribute", () => {
  test("meet each other's want", () => {
    const events = [want("womens")];
    expect(run.next({ allow: ["i0"], events })).not.toHaveProperty("unmet");
    expect(run.next({ allow: ["i4"], events }).unmet).toEqual(["tags:womens"]);
  });

  test("are found once, and a code is found only on purpose", () => {
    expect(ids(run.search("attributes", "wom"))).toEqual(["tags:woman"]);
    expect(ids(run.search("attributes", "womens"))).toEqual(["tags:womens"]);
    expect(ids(run.search("attributes", "", { k: 100 }))).not.toContain("tags:SALE30_4");
    expect(ids(run.search("attributes", "s")).at(-1)).toBe("tags:SALE30_4");
  });

  test("count together in an option's chance", () => {
    const share = (fits) =>
      run.likeliest({}, 100).reduce((sum, { id, probability }) => sum + (fits(fieldsOf(id)) ? probability : 0), 0);
    const [woman, cheap] = run.chances({}, ["woman", "price:..30"]);
    expect(woman).toBeCloseTo(share(({ tags }) => tags.some((tag) => tag.startsWith("wom"))));
    expect(cheap).toBeCloseTo(share(({ price }) => price < 30));
  });
});

describe("why", () => {
  test("holds no other picked price or colour against an item that has one of them", () => {
    const events = [
      choose(["price:..10", "price:10..30", "price:30.."], ["price:..10", "price:10..30"]),
      choose(COLORS, ["Red", "Green"]),
    ];
    expect(run.why({ events }, "i16").sentences).toEqual([
      "It has what you asked for: price 10 to 30 and Red.",
      "2 people have it.",
    ]);
  });

  test("tells how an item fits picked options, ranges, limits and what was liked", () => {
    const events = [
      want("womens"),
      choose(["type:coat", "type:dress"], ["type:coat"]),
      choose(["price:..10", "price:10..30"], ["price:..10"]),
      choose(["Black", "Red"], [], { unsure: true }),
      { type: "like", item: "i40" },
      { type: "require", where: { price: { $lt: 50 } } },
    ];
    const { sentences, answers } = run.why({ events }, "i16");
    expect(sentences).toEqual([
      "It has what you asked for: womens and coat.",
      "It shares coat, Red and woman with Item 40.",
      "It is within your limits.",
      "2 people have it.",
      "Against it: it lacks price under 10.",
      "Against it: it has price 10 to 30, which you turned down.",
    ]);
    expect(answers).toContainEqual({
      attribute: { id: "price:..10", name: "price under 10" },
      answer: "yes",
      fits: false,
    });
    expect(run.why({ events }, "i80").sentences).toContain("It is outside your limits, so it is never offered.");
  });
});

describe("what must not be asked", () => {
  /** The fields of all the options of a conversation in which the person is never sure. */
  function fieldsAsked(asking, more = {}) {
    const events = [];
    for (let turn = 0; turn < 5; turn++) {
      const { options } = asking.next({ k: 1, choices: 4, events, ...more });
      if (options) events.push(choose(ids(options), [], { unsure: true }));
    }
    return new Set(events.flatMap(({ options }) => options.map((id) => id.split(":")[0])));
  }

  test("is saved with the run, outlasts a new calibration, and can be replaced", async () => {
    expect(fieldsAsked(run)).toContain("type");
    const trained = await train(dataset, { model: "popular", neverAsk: ["Type", "price"] });
    const loaded = await loadRun(trained.toFiles());
    await loaded.trainPolicy("planner", { k: 1 });
    expect(fieldsAsked(loaded)).toEqual(new Set(["color", "tags"]));
    await loaded.trainPolicy("planner", { options: { neverAsk: ["color"] } });
    expect(fieldsAsked(loaded)).toContain("type");
    expect(fieldsAsked(loaded)).not.toContain("color");
  });

  test("is refused if the data does not have it", async () => {
    await expect(train(dataset, { neverAsk: ["colour"] })).rejects.toThrow('--never-ask names "colour"');
    await expect(run.trainPolicy("planner", { options: { alwaysAsk: ["x"] } })).rejects.toThrow(InputError);
  });
});

test("a catalogue with no interactions lists, finds what is similar, and converses", async () => {
  const shop = await loadRun((await train(datasetFromRows({ items }))).toFiles());
  const kindOf = ({ id }) => `${fieldsOf(id).color} ${fieldsOf(id).type}`;
  expect(new Set(shop.recommend({}, { k: 4 }).map(kindOf)).size).toBe(4);
  expect(kindOf(shop.recommend({ history: ["i1"] })[0])).toBe("Red dress");
  expect(kindOf(shop.similarItems("i1")[0])).toBe("Red dress");
  const request = { history: ["i1"], events: [want("shoe"), want("Green")] };
  const [best] = shop.likeliest(request);
  expect([kindOf(best), best.probability > 0]).toEqual(["Green shoe", true]);
  expect(shop.why(request, best.id).sentences.join()).not.toContain("nobody");
  await expect(train(shop.dataset, { model: "bpr" })).rejects.toThrow(/Only blend/);
});

describe("learning from logs", () => {
  const line = (events, accepted) => ({ user: "nobody", events, accepted, at: "today" });

  test("is saved with the run, and skips what the run does not know", async () => {
    const own = await train(dataset, { model: "popular" });
    const field = (from) => from.next({ k: 2, choices: 4 }).field;
    expect(field(own)).toBe("type");
    const skipped = choose([...TYPES, "no such type"], [], { unsure: true, rejected: ["i1", "gone"] });
    const logs = Array.from({ length: 30 }, (_, at) => [
      line(
        [skipped, choose(["price:..20", "price:20.."], ["price:20.."]), choose(COLORS, ["Red"])],
        at % 2 ? null : { id: "i40" },
      ),
      line([want("coat")], "gone"),
    ]).flat();
    await own.trainPolicy("planner", { logs, choices: 4 });
    expect(own.manifest.policies).toMatchObject([{ name: "planner", values: { conversations: 30 } }]);
    expect(["color", "price"]).toContain(field(own));
    expect((await loadRun(own.toFiles())).next({ k: 2, choices: 4 })).toEqual(own.next({ k: 2, choices: 4 }));
  });

  test.each([
    ["planner", [line([want("nothing")])], /None of the logged conversations/],
    ["planner", [line([want("coat")]), line([{ type: "shout" }])], /logs\[1\]/],
    ["max-entropy", [line([want("coat")])], /does not learn from logs/],
  ])("refuses what %s cannot learn from, and leaves the run as it was", async (policy, logs, message) => {
    const { fingerprint } = run;
    await expect(run.trainPolicy(policy, { logs })).rejects.toThrow(message);
    expect(run.fingerprint).toBe(fingerprint);
  });
});
