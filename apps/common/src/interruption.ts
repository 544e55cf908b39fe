import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** A package manager passes on the Ctrl-C that the terminal has already sent, so a quick repeat is the same one. */
const ECHO_MS = 500;

export class Interruption extends Error {
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super(`Stopped by ${signal}.`);
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** While the work lasts, the first Ctrl-C or SIGTERM aborts its signal. A second one ends the process. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const release = (): void => {
    for (const name of SIGNALS) process.off(name, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    controller.abort(new Interruption(signal));
    setTimeout(release, ECHO_MS).unref();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) release();
  }
}
