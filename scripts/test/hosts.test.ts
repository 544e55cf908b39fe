// The library inside other people's programs.
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { projectWith, root, run } from "./workspace";

const scripts = join(root, "scripts");
const printed = (cwd, ...args) => JSON.parse(run(cwd, "node", ...args));

const server = `
  import { generateDataset } from "@socialrec/graph-data";
  import { readDataset, writeDataset } from "@socialrec/graph-data/node";
  import { train } from "@socialrec/models";
  import { openRun, saveRun, updateRun } from "@socialrec/models/node";
  async function main([data, folder]) {
    await writeDataset(data, generateDataset({ users: 80, items: 120, interactions: 1500 }));
    const dataset = await readDataset(data);
    await saveRun(await train(dataset), folder);
    const run = await openRun(folder);
    let secondWriter;
    await updateRun(folder, () => saveRun(run, folder, { force: true }).catch((error) => (secondWriter = error.message)));
    console.log(JSON.stringify({ list: run.recommend(dataset.training.users.ids[0]), secondWriter }));
  }
  main(process.argv.slice(-2));`;

describe("a server bundle, with no configuration and no node_modules,", () => {
  const place = projectWith();
  const folders = (name) => [join(place, `${name}-data`), join(place, `${name}-run`)];
  const unbundled = printed(scripts, "--input-type=module", "-e", server, ...folders("plain"));

  // It has no native addon for the lock either, as on Alpine.
  it.each(["cjs", "esm"])("trains, saves as the only writer and recommends as %s", async (format) => {
    const outfile = join(place, format === "cjs" ? "server.cjs" : "server.mjs");
    const stdin = { contents: server, resolveDir: scripts };
    await build({ stdin, outfile, format, bundle: true, platform: "node", logLevel: "error" });
    const { list, secondWriter } = printed(place, outfile, ...folders(format));
    expect(list).toHaveLength(10);
    expect(list).toEqual(unbundled.list);
    expect(secondWriter).toContain("Another process is writing");
  });
});

it("a host's TensorFlow.js and ours leave each other alone", () => {
  const source = `
    import * as tf from "@tensorflow/tfjs";
    import { generateDataset } from "@socialrec/graph-data";
    import { train } from "@socialrec/models";
    // The wasm back end has no kernel for the gradient of a convolution's filter, so this fails if it is switched to.
    async function fit() {
      const conv = tf.layers.conv2d({ inputShape: [3, 3, 1], filters: 1, kernelSize: 3 });
      const model = tf.sequential({ layers: [conv, tf.layers.flatten()] });
      model.compile({ optimizer: "sgd", loss: "meanSquaredError" });
      return (await model.fit(tf.ones([2, 3, 3, 1]), tf.ones([2, 1]), { verbose: 0 })).epoch;
    }
    await tf.setBackend("cpu");
    const run = await train(generateDataset({ users: 80, items: 120, interactions: 1500 }));
    const host = { backend: tf.getBackend(), tensors: tf.memory().numTensors, epochs: await fit() };
    const before = run.recommend({});
    await tf.setBackend("cpu");
    tf.disposeVariables();
    console.log(JSON.stringify({ host, before, after: run.recommend({}) }));`;
  const { host, before, after } = printed(scripts, "--input-type=module", "-e", source);
  expect(host).toEqual({ backend: "cpu", tensors: 0, epochs: [0] });
  expect(before).toHaveLength(10);
  expect(after).toEqual(before);
});
