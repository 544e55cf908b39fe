import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { InputError } from "@socialrec/graph-data";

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

export interface Cost {
  readonly seconds: number;
  /** Of all threads together. Unlike `seconds`, it means something on a busy machine too. */
  readonly processorSeconds: number;
  readonly peakMegabytes: number;
}

export interface Timing extends Cost {
  readonly stdout: string;
  /** Empty unless the command was expected to fail. */
  readonly stderr: string;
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
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(report);
  const processorSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, processorSeconds, peakMegabytes: Math.round(maxRSS / 1024), stdout, stderr };
}
