import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@socialrec/graph-data";
import { type Figures, peakMegabytes } from "./figures";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The arguments to `node` for each program. The benchmarks run from source, so they take this process's loader with them. */
const PROGRAMS = {
  trainer: [pathOf("../../apps/trainer/dist/cli.js")],
  simulator: [pathOf("../../apps/simulator/dist/cli.js")],
  bench: [...process.execArgv, pathOf("cli.ts")],
};

/** Loaded into the child, which alone knows its peak memory. Its main thread reports on a descriptor of its own. */
const PROBE =
  'data:text/javascript,import{writeSync}from"node:fs";import{isMainThread}from"node:worker_threads";isMainThread&&process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))';

export interface Timing {
  readonly seconds: number;
  readonly usage: NodeJS.ResourceUsage;
  readonly stdout: string;
}

/** Processor seconds are those of all threads together. Unlike `seconds`, they mean something on a busy machine too. */
export function costOf({ seconds, usage }: Timing): Figures {
  return {
    seconds,
    "processor seconds": (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    "peak MB": peakMegabytes(usage),
  };
}

/** One command, from process start to exit. Any other exit code than the expected one is an error. */
export function timeCommand(program: keyof typeof PROGRAMS, args: readonly string[], expected = 0): Timing {
  const started = performance.now();
  const { status, signal, output } = spawnSync(process.execPath, ["--import", PROBE, ...PROGRAMS[program], ...args], {
    stdio: ["ignore", "pipe", expected === 0 ? "inherit" : "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  const [, stdout, stderr, report] = output.map((text) => text ?? "");
  if (status !== expected)
    throw new InputError(`${program} ${args.join(" ")} ended with ${status ?? signal}. ${stderr}`);
  return { seconds, usage: JSON.parse(report), stdout };
}

export async function withTemporaryFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
