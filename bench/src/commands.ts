import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineCommand, figure, table } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";

const TRAINER = fileURLToPath(new URL("../../apps/trainer/dist/cli.js", import.meta.url));
/** Loaded into the child, which alone knows its peak memory. It reports on a descriptor of its own. */
const PROBE = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,""+process.resourceUsage().maxRSS))`;
const REPEATS = 5;

interface Timing {
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly stdout: string;
}

/** From process start to exit. */
function time(args: readonly string[]): Timing {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", PROBE, TRAINER, ...args], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  if (status !== 0) throw new InputError(`trainer ${args.join(" ")} exited with ${status}.`);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, peakMegabytes: Math.round(Number(output[3]) / 1024), stdout: String(output[1]) };
}

function median(args: readonly string[]): Timing {
  return Array.from({ length: REPEATS }, () => time(args)).sort((a, b) => a.seconds - b.seconds)[REPEATS >> 1];
}

export default defineCommand({
  arguments: { "<data>": "a data folder" },
  options: z.object({
    pipeline: z.enum(["socialcrs", "samn"]).optional().describe("make the run with this pipeline, and not with train"),
  }),
  async run({ args: [data], options: { pipeline } }) {
    const out = mkdtempSync(join(tmpdir(), "socialrec-"));
    try {
      const making = pipeline ? ["pipeline", pipeline] : ["train"];
      const made = time([...making, data, "--out", out, "--json"]);
      const [user] = (await openRun(out)).dataset.training.users.ids;
      const timings = Object.entries({
        [making.join(" ")]: made,
        recommend: median(["recommend", out, "--user", user]),
        "--help": median(["--help"]),
      }).map(([command, { seconds, peakMegabytes }]) => ({ command, seconds, peakMegabytes }));
      const rows = timings.map(({ command, seconds, peakMegabytes }) => [command, figure(seconds, 2), peakMegabytes]);
      const text = `${made.stdout}${table(["command", "seconds", "peak MB"], rows)}`;
      return { json: { timings, result: JSON.parse(made.stdout) }, text };
    } finally {
      rmSync(out, { recursive: true });
    }
  },
});
