import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { defineCommand } from "@socialrec/common";
import { z } from "zod";
import { outputOf } from "./figures";

/** It has a process of its own, so that the peak memory is the reader's alone. */
const READ = `
  import { summarize } from "@socialrec/graph-data";
  import { readDataset } from "@socialrec/graph-data/node";
  const dataset = await readDataset(process.argv[1]);
  const figures = { seconds: process.uptime(), "peak MB": Math.round(process.resourceUsage().maxRSS / 1024) };
  console.log(JSON.stringify({ interactions: summarize(dataset).interactions, ...figures }));
`;

export default defineCommand({
  arguments: { "<data>": "a data folder or file" },
  options: z.object({}),
  async run({ args: [data] }) {
    const args = ["--input-type=module", "-e", READ, resolve(data)];
    return outputOf(
      JSON.parse(execFileSync(process.execPath, args, { cwd: new URL("..", import.meta.url), encoding: "utf8" })),
    );
  },
});
