// The one file that threads load, so that a program that bundles this package has one more entry to bundle.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { workerData } from "node:worker_threads";

// workerpool is CommonJS, and still calls `require` after it has been bundled into an ES module.
globalThis.require ??= createRequire(import.meta.url);

// The supervisor must start quickly, so it does not load the models.
if (workerData === "supervisor") (await import("./supervisor")).supervise(fileURLToPath(import.meta.url));
else await (await import("./worker-job")).serve();
