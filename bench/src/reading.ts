import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { defineCommand, seedOption, table } from "@socialrec/common";
import { generateRows, type InteractionRow, Random } from "@socialrec/graph-data";
import { writeRows } from "@socialrec/graph-data/node";
import { z } from "zod";

interface Reading {
  readonly interactions: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

const READ = `
  import { summarize } from "@socialrec/graph-data";
  import { readDataset } from "@socialrec/graph-data/node";
  const dataset = await readDataset(process.argv[1]);
  const [seconds, { userCPUTime, systemCPUTime, maxRSS }] = [process.uptime(), process.resourceUsage()];
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  const { interactions } = summarize(dataset);
  console.log(JSON.stringify({ interactions, seconds, cpuSeconds, peakMegabytes: Math.round(maxRSS / 1024) }));
`;

/** In a process of its own, so that the peak memory is the reader's alone. */
function measure(path: string): Reading {
  const options = { cwd: new URL("..", import.meta.url), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", READ, path], options));
}

/** The same pairs in random order, each with a date and a rating, as a log of events would have them. */
function asLog(rows: Iterable<InteractionRow>, seed: number): Iterable<InteractionRow> {
  const [users, items]: InteractionRow["user"][][] = [[], []];
  for (const { user, item } of rows) {
    users.push(user);
    items.push(item);
  }
  return {
    *[Symbol.iterator](): Iterator<InteractionRow> {
      const random = new Random(seed, "log");
      let time = Date.UTC(2020, 0);
      for (const row of random.permutation(users.length)) {
        time += 1000 * random.int(20);
        yield { user: users[row], item: items[row], time: new Date(time), rating: 1 + random.int(5) };
      }
    },
  };
}

async function measureGenerated(interactions: number, log: boolean, seed: number): Promise<Reading> {
  const folder = await mkdtemp(join(tmpdir(), "socialrec-reading-"));
  try {
    const [users, items] = [Math.ceil(interactions / 50), Math.ceil(interactions / 100)];
    const rows = generateRows({ users, items, interactions, attributes: 590, seed });
    await writeRows(folder, log ? { ...rows, interactions: asLog(rows.interactions, seed) } : rows);
    return measure(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export default defineCommand({
  arguments: { "[data]": "a data folder or file; without it, data is generated at each of the sizes" },
  options: z.object({
    sizes: z
      .array(z.int().min(10_000))
      .default([1_000_000, 10_000_000])
      .describe("numbers of interactions to generate"),
    log: z.boolean().default(false).describe("shuffle the generated rows, and give each a date and a rating"),
    seed: seedOption,
  }),
  async run({ args: [data], options }) {
    const readings = data ? [measure(resolve(data))] : [];
    for (const size of data ? [] : options.sizes)
      readings.push(await measureGenerated(size, options.log, options.seed));
    const rows = readings.map((one) => [
      one.interactions,
      one.seconds.toFixed(1),
      one.cpuSeconds.toFixed(1),
      one.peakMegabytes,
    ]);
    return { json: readings, text: table(["interactions", "seconds", "CPU seconds", "peak MB"], rows) };
  },
});
