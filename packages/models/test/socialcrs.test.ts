import { datasetFromRows, generateDataset, generateRows, rowOf } from "@socialrec/graph-data";
import { type Run, train } from "@socialrec/models";
import { beforeAll, describe, expect, it } from "vitest";

const size = { users: 150, items: 200, attributes: 16, interactions: 3000, friends: 4, seed: 3 };
const dataset = generateDataset(size);
const quick = { width: 16, batch: 256, epochs: 2 };
const fit = (data, model, options = {}) =>
  train(data, { model, options: { ...quick, ...options }, refit: false, calibrate: false });
const silent = { acceptedAttributes: [], rejectedAttributes: [], rejectedItems: [] };
const scoresOf = (run, feedback = {}) => run.heldOutScorer.scoreItems([{ person: 0, ...silent, ...feedback }]);

describe.each([
  ["one joint step", { attributeWeight: 1 }],
  ["the paper's two learning rates", { attributeRate: 0.005 }],
])("socialcrs with %s", (_, options) => {
  let run: Run;
  beforeAll(async () => {
    run = await fit(dataset, "socialcrs", { epochs: 20, ...options });
  }, 60_000);

  it("ranks the target among candidates, and its attributes among the others", async () => {
    const { itemAuc, attributeAuc } = await run.evaluateAuc("valid");
    expect(itemAuc.low).toBeGreaterThan(0.65);
    expect(attributeAuc.low).toBeGreaterThan(0.6);
  });

  it("lowers the items that have an attribute when it is rejected instead of accepted", () => {
    const { itemAttributes } = dataset.training;
    const lifted = Array.from({ length: size.attributes }, (_, attribute) => {
      const [yes, no] = [
        scoresOf(run, { acceptedAttributes: [attribute] }),
        scoresOf(run, { rejectedAttributes: [attribute] }),
      ];
      const meanLift = (has) => {
        const items = [...yes.keys()].filter((item) => rowOf(itemAttributes, item).includes(attribute) === has);
        return items.reduce((sum, item) => sum + yes[item] - no[item], 0) / items.length;
      };
      return meanLift(true) > meanLift(false);
    });
    expect(lifted.filter(Boolean).length).toBeGreaterThanOrEqual(size.attributes - 1);
  });
});

describe("friends", () => {
  const rows = generateRows(size);
  const withAllButFirst = (skipped) => datasetFromRows({ ...rows, friends: [...rows.friends].slice(skipped) });

  it("change socialcrs, unless its friend edges are off too, and never fpan", async () => {
    const scores = async (model, options) => [
      scoresOf(await fit(withAllButFirst(0), model, options)),
      scoresOf(await fit(withAllButFirst(100), model, options)),
    ];
    const [ablated, ablatedWithFewer] = await scores("socialcrs", { alpha: 0, beta: 0 });
    expect(ablated).not.toEqual(ablatedWithFewer);
    const [alone, aloneWithFewer] = await scores("socialcrs", { alpha: 0, beta: 0, friendEdges: false });
    expect(alone).toEqual(aloneWithFewer);
    const [fpan, fpanWithFewer] = await scores("fpan", {});
    expect(fpan).toEqual(fpanWithFewer);
  });

  it("are explained by weights that sum to one, and a user without any is served", async () => {
    const loner = { user: "loner", item: [...rows.interactions][0].item };
    const run = await fit(
      datasetFromRows({ ...rows, interactions: undefined, train: [...rows.interactions, loner] }),
      "socialcrs",
    );
    const [{ user }] = rows.friends;
    const { friends } = run.explain(user, loner.item);
    expect(friends.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 5);
    expect(run.explain("loner", loner.item).friends).toEqual([]);
    expect(run.recommend("loner", { k: 5 }).filter(({ score }) => Number.isFinite(score))).toHaveLength(5);
  });
});

describe.each([
  ["every item", { batch: 1024 }],
  ["few items", { batch: 8, negatives: 2, epochs: 1 }],
])("a step that reads %s", (_, options) => {
  it("learns the same in any number of parts", async () => {
    const data = options.batch > 8 ? dataset : generateDataset({ ...size, users: 20, interactions: 200 });
    // Without dropout, and with the hardest negative, only the examples are random.
    const scoresIn = async (part) =>
      scoresOf(await fit(data, "socialcrs", { ...options, part, dropout: 0, temperature: 0, rate: 0.002 }));
    const whole = await scoresIn(options.batch);
    const largest = Math.max(...whole.map(Math.abs));
    const inParts = await scoresIn(Math.ceil(options.batch / 7));
    expect(Math.max(...inParts.map((score, item) => Math.abs(score - whole[item])))).toBeLessThan(0.01 * largest);
  });
});

it.each([
  { alpha: 0.7, beta: 0.7 },
  { alpha: 0.1, beta: 0.1, gamma: 0.5 },
])("refuses the weights %o", async (weights) => {
  await expect(fit(dataset, "socialcrs", weights)).rejects.toThrow("alpha, beta and gamma must sum to 1");
});
