import { generateDataset, InputError } from "@socialrec/graph-data";
import { loadRun, train } from "@socialrec/models";
import { describe, expect, it } from "vitest";

const dataset = generateDataset({ users: 1100, items: 60, attributes: 8, interactions: 6000, seed: 1 });
const settings = { model: "fm", refit: false, calibrate: false, options: { epochs: 1, width: 8 } };
const files = (await train(dataset, settings)).toFiles();
const disposed = new InputError("This run has been disposed of.");

describe.each(
  Object.entries({
    evaluate: (run, monitoring) => run.evaluate("test", monitoring),
    evaluateAuc: (run, monitoring) => run.evaluateAuc("test", monitoring),
    simulate: (run, monitoring) => run.simulate({ policy: "max-entropy", ...monitoring }),
    trainPolicy: (run, monitoring) => run.trainPolicy("reinforce", monitoring),
  }),
)("%s says that its run was disposed of", (_, call) => {
  it("right after it began", async () => {
    const run = await loadRun(files);
    const work = call(run, {});
    run.dispose();
    await expect(work).rejects.toThrow(disposed);
  });

  it("while it was under way", async () => {
    const run = await loadRun(files);
    await expect(call(run, { onProgress: ({ done }) => done > 0 && run.dispose() })).rejects.toThrow(disposed);
  });
});

it.each([0, 1])("recommendAll says that its run was disposed of after %i lists", async (read) => {
  const run = await loadRun(files);
  const lists = run.recommendAll()[Symbol.iterator]();
  if (read) lists.next();
  run.dispose();
  expect(() => [...lists]).toThrow(disposed);
});
