// Workers join only long jobs. This makes them join small ones, and take a piece of each, however fast the machine is.
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";

const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

/** A supervisor whose workers run `prelude` first. */
function withPrelude(url, prelude) {
  const worker = moduleOf(`${prelude}; await import("${url}")`);
  return new URL(
    moduleOf(`import threads from "node:worker_threads";
      threads.Worker = class extends threads.Worker {
        constructor(_, options) { super(new URL(${JSON.stringify(worker)}), options); }
      };
      await import("${url}")`),
  );
}

/**
 * @param prelude code that a worker runs first
 * @param onlyOnce whether to wait for a worker in the first job alone
 */
export function forceWorkers(prelude, onlyOnce = false) {
  const seen = { replies: 0 };
  let now = 0;
  performance.now = () => (now += 400);

  const { Worker, receiveMessageOnPort } = threads;
  threads.Worker = class extends Worker {
    constructor(url, options) {
      super(prelude ? withPrelude(url, prelude) : url, options);
    }

    /** Holds the caller back until a worker has taken a piece, or has failed. */
    postMessage(request, transfers) {
      const { counters } = request;
      const before = counters?.join();
      super.postMessage(request, transfers);
      if (this.held && onlyOnce) return;
      this.held = true;
      const end = Date.now() + 60_000;
      while (counters && counters.join() === before && Date.now() < end) Atomics.wait(counters, 1, 0, 2);
    }
  };
  threads.receiveMessageOnPort = (port) => {
    const received = receiveMessageOnPort(port);
    if (received?.message.result) seen.replies++;
    return received;
  };
  syncBuiltinESMExports();
  return seen;
}
