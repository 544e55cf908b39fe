import { datasetFromRows, generateRows } from "@socialrec/graph-data";
import { modelNames, train } from "@socialrec/models";
import { expect, it } from "vitest";

const { interactions, ...rest } = generateRows({ users: 60, items: 80, attributes: 8, interactions: 900, seed: 5 });
const pairs = [...interactions];
const part = (...remainders) => pairs.filter((_, index) => remainders.includes(index % 10));
// Every user keeps a training pair, so both data sets name the same users.
const firsts = new Set(new Map(pairs.map((pair) => [pair.user, pair])).values());
const heldOut = (...remainders) => part(...remainders).filter((pair) => !firsts.has(pair));
const common = { ...rest, train: [...part(0, 1, 2, 3, 4, 5), ...firsts], valid: heldOut(6, 7) };

/** Every weight and calibration that a run holds, with the settings that training chose. */
async function learned(model, test) {
  const run = await train(datasetFromRows({ ...common, test }), { model, options: { epochs: 2 } });
  if (model === "socialcrs") await run.trainPolicy("reinforce", { options: { imitation: 100, conversations: 300 } });
  const { settledOptions, training, policies } = run.manifest;
  const files = Object.entries(run.toFiles()).filter(([name]) => /^(weights|polic)/.test(name));
  run.dispose();
  return {
    settledOptions,
    training,
    policies,
    files: files.map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  };
}

it.each(modelNames)("%s learns the same whatever the test pairs are", { timeout: 60_000 }, async (model) => {
  const first = await learned(model, heldOut(8));
  expect(first.files.length).toBeGreaterThan(0);
  expect(await learned(model, heldOut(9))).toEqual(first);
});
