import { Conversation, createPolicy, fitPolicy, nextAction, simulate } from "@socialrec/crs-policy";
import { datasetFromRows, Random, rowOf } from "@socialrec/graph-data";
import { describe, expect, it } from "vitest";
import {
  answer,
  catalogue,
  chances,
  data,
  dataset,
  fittingContext,
  popularity,
  successRate,
  times,
  uniform,
  want,
} from "./support";

/** Item i has the tag counts `tags[i]`, and user u the items `users[u]`. */
function tagged(tags, users = [[0]]) {
  const id = (item) => `i${String(item).padStart(4, "0")}`;
  const { training } = datasetFromRows({
    train: users.flatMap((items, user) => items.map((item) => ({ user, item: id(item) }))),
    valid: [],
    test: [],
    items: tags.map((_, item) => ({ item: id(item) })),
    itemAttributes: tags.flatMap((own, item) =>
      Object.entries(own).map(([attribute, count]) => ({ item: id(item), attribute, count })),
    ),
  });
  const after = (tag) =>
    chances(uniform(training), new Conversation(training, {}, [want(training.attributes.indexOf(tag))]));
  return after;
}

describe("the answer model", () => {
  const strays = Object.fromEntries(
    times(60, 0).map((_, at) => [`stray ${String.fromCharCode(97 + (at % 26), 97 + at / 26)}x`, 1]),
  );
  const others = [...times(20, { jazz: 9, swing: 4 }), ...times(20, { metal: 9, loud: 4 })];

  it("does not take one tagger for a crowd, nor punish an item for having many tags", () => {
    const after = tagged([{ pop: 90, jazz: 1, ...strays }, { pop: 1 }, ...others]);
    expect(after("pop").get(0)).toBeGreaterThan(after("pop").get(1) / 2);
    expect(after("jazz").get(0)).toBeLessThan(after("jazz").get(2) / 10);
  });

  it("infers a missing attribute from an item's other attributes", () => {
    const after = tagged([{ swing: 3 }, { loud: 3 }, ...others])("jazz");
    expect(after.get(0)).toBeGreaterThan(10 * after.get(1));
  });

  it("infers it from the item's audience", () => {
    const fans = [...times(3, [0, 2, 3, 4]), ...times(3, [1, 22, 23, 24])];
    const after = tagged([{}, {}, ...others], fans)("jazz");
    expect(after.get(0)).toBeGreaterThan(5 * after.get(1));
  });

  it("takes spellings of one attribute as one", () => {
    const after = tagged([{ "hip hop": 3 }, { "Hip-Hop": 3 }, ...others], [[2]]);
    expect(after("hip hop")).toEqual(after("Hip-Hop"));
    expect(after("hip hop").get(0)).toBeCloseTo(after("hip hop").get(1));
  });
});

it("lets answers outweigh a want that the item lacks", () => {
  const items = catalogue(["bcd", ...times(20, "abcd"), ...times(20, "ae"), ...times(20, "f")]);
  const events = [want(0), answer(1, "yes"), answer(2, "yes"), answer(3, "yes")];
  const deny = times(20, 0).map((_, at) => at + 1);
  expect(uniform(items).likeliest(new Conversation(items, { deny }, events), 1)[0].item).toBe(0);
});

describe("learning from logs", () => {
  const context = fittingContext();
  const planner = (learned, options) => createPolicy("planner", context, options, learned);
  const logsOf = (played) =>
    played.map(({ user, events, success, target }) => ({
      person: user,
      events,
      accepted: success ? target : undefined,
    }));
  const learn = (logs) => fitPolicy("planner", { ...context, logs });
  /** These people overlook four in ten of an item's attributes. */
  function forgetful(seed) {
    const random = new Random(seed);
    return times(300, 0).flatMap(() => {
      const target = random.int(data.items.size);
      const own = [...rowOf(data.itemAttributes, target)];
      const yes = own.filter(() => random.float() < 0.6);
      return [{ user: random.int(data.users.size), target, says: { opening: yes[0], yes } }];
    });
  }

  it("tells literal people from loose ones, and then finds more of what loose ones want", {
    timeout: 60_000,
  }, async () => {
    const rules = { choices: 4, maxTurns: 8 };
    const literal = await learn(logsOf(await simulate(data, planner(), dataset.valid, rules)));
    expect(literal.values.looseShare).toBeLessThan(0.05);
    const loose = await learn(logsOf(await simulate(data, planner(), forgetful(1), rules)));
    expect(loose.values.looseShare).toBeGreaterThan(0.3);
    const success = async (learned) => successRate(await simulate(data, planner(learned), forgetful(2), rules));
    expect(await success(loose)).toBeGreaterThan((await success(literal)) + 0.03);
  });

  it("is not flattered by the conversations that found their item", { timeout: 60_000 }, async () => {
    const logs = logsOf(await simulate(data, planner(), forgetful(1), { choices: 4, maxTurns: 5 }));
    const found = logs.filter(({ accepted }) => accepted !== undefined);
    expect((await learn(logs)).values.looseShare).toBeGreaterThan((await learn(found)).values.looseShare + 0.05);
  });

  it("asks loose people more yes-or-no questions after logs, and the same ones with options", {
    timeout: 60_000,
  }, async () => {
    const learned = await learn(logsOf(await simulate(data, planner(), forgetful(1), { choices: 4, maxTurns: 5 })));
    const unlogged = { ...learned, values: { ...learned.values, conversations: 0 } };
    const events = async (given, choices) => {
      const played = await simulate(data, planner(given, { looseShare: 1 }), forgetful(2).slice(0, 100), { choices });
      return played.flatMap((one) => one.events);
    };
    const answers = async (given) => (await events(given, 1)).filter(({ type }) => type === "answer").length;
    expect(await answers(learned)).toBeGreaterThan(await answers(unlogged));
    expect(await events(learned, 4)).toEqual(await events(unlogged, 4));
  });

  it("stops asking what people skip", async () => {
    const first = (learned) => nextAction(planner(learned, { prior: "uniform" }), new Conversation(data)).attribute;
    const skipped = first();
    const other = (skipped + 1) % data.attributes.size;
    const logs = times(40, {
      person: 0,
      events: [answer(skipped, "unsure"), answer(other, "no"), answer((other + 1) % data.attributes.size, "no")],
    });
    expect(first(await learn(logs))).not.toBe(skipped);
  });

  it("fills a gap in the catalogue with what people said of an item", async () => {
    const lacking = [...data.attributes.ids.keys()].find((one) => !rowOf(data.itemAttributes, 5).includes(one));
    const learned = await learn(times(30, { person: 0, events: [want(lacking)], accepted: 5 }));
    const chance = (given) => {
      const policy = createPolicy("planner", { data, scorer: popularity }, { prior: "uniform", looseShare: 1 }, given);
      return chances(policy, new Conversation(data, {}, [want(lacking)])).get(5);
    };
    expect(chance(learned)).toBeGreaterThan(3 * chance());
  });
});
