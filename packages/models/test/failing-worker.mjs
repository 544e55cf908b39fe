// usage: node failing-worker.mjs FAULT. Trains with a worker that fails at the end of a piece, or as it starts.
import { generateDataset } from "@socialrec/graph-data";
import { train } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { forceWorkers } from "./forced-workers.mjs";

const dataset = generateDataset({ users: 3000, items: 300, interactions: 24_000, seed: 1 });
const options = { epochs: 1, width: 8, regularization: 10, confidence: 10 };
const trained = async () =>
  (await train(dataset, { model: "ials", options, refit: false, calibrate: false })).fingerprint;
const expected = await trained();

const atResult = (condition, fault) => `const send = MessagePort.prototype.postMessage;
  const { notify } = Atomics;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    const { result } = message;
    if (result && ${condition}) ${fault};
    send.call(this, message, ...rest);
  }`;
const THROW = 'throw new Error("planted fault")';
const faults = {
  throws: atResult("true", THROW),
  "throws after writing in place": atResult("!result.products", THROW),
  dies: atResult("true", "process.exit(1)"),
  hangs: atResult("true", "Atomics.notify = (...call) => { notify(...call); for (;;); }"),
  "cannot start": THROW,
};
forceWorkers(faults[process.argv[2]], process.argv[2] === "hangs");
useThreads(2);
console.log(JSON.stringify({ same: (await trained()) === expected && (await trained()) === expected }));
