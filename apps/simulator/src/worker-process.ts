// The program of each process that answers requests for `serve`.
import { enableRelaxedSimd } from "@socialrec/common/cli";
import { connect } from "./processes/channel";
import type { Primary, WorkerCalls } from "./processes/worker";

// Ctrl-C and a closed terminal reach every process of the group. Stopping and reloading are the primary's to do.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => undefined);
enableRelaxedSimd();

const { Worker } = await import("./processes/worker");
const worker: WorkerCalls = new Worker(connect<Primary>(process, () => worker));
// A supervisor such as systemd sends this to every process of the service.
process.on("SIGTERM", () => void worker.stop().finally(() => process.exit()));
