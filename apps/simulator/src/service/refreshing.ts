// `--refresh-every`. Training happens in a child process, so that it takes neither the service's core nor its memory.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { LiveRun } from "@socialrec/live";
import type { BackendOptions } from "@socialrec/models";
import { z } from "zod";

const UNITS: Readonly<Record<string, number>> = { "": 1000, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d+(?:\.\d+)?)([smhd]?)$/;

function millisecondsOf(text: string): number {
  const [, amount, unit] = DURATION.exec(text) ?? [];
  return Number(amount) * UNITS[unit];
}

/** A timer cannot wait longer than 24.8 days. */
export const duration = z
  .string()
  .refine(
    (text) => millisecondsOf(text) >= UNITS.s && millisecondsOf(text) <= 24 * UNITS.d,
    "Give a time from 1s to 24d, such as 30m or 6h",
  );

export interface Refreshing extends BackendOptions {
  readonly folder: string;
  /** From the end of one refresh to the start of the next. */
  readonly every: string;
  readonly signal: AbortSignal;
  log(message: string): void;
}

/** Until the signal. The service finds each new run in the folder, as it does one that anything else has saved. */
export async function refreshRegularly(live: Pick<LiveRun, "needsRefresh">, settings: Refreshing): Promise<void> {
  const { folder, every, backend, threads, signal, log } = settings;
  const program = fileURLToPath(new URL("refresh-process.js", import.meta.url));
  while (!signal.aborted) {
    try {
      await setTimeout(millisecondsOf(every), undefined, { signal });
      if (!(await live.needsRefresh())) continue;
      const child = fork(program, [JSON.stringify({ folder, backend, threads })], {
        execArgv: process.execArgv.filter((flag) => flag.startsWith("--max-old-space-size")),
        stdio: ["ignore", "ignore", "inherit", "ipc"],
        signal,
      });
      const [code, killedBy] = await once(child, "exit");
      if (code !== 0) log(`The refresh ended with ${code ?? killedBy}. The next one is in ${every}.`);
    } catch (error) {
      if (!signal.aborted) log(`Not refreshed. ${(error as Error).message}`);
    }
  }
}
