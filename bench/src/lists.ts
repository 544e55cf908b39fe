import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { backendOptions, defineCommand, runArgument } from "@socialrec/common";
import { rowOf } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { InputError, loadRun, type Run } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { type Figures, median, outputOf, peakMegabytes, ROUNDS, secondsOf, timed } from "./figures";
import { timeCommand, withTemporaryFolder } from "./process";

/** The list length of the published records. */
const RECORD_K = 20;
const CUT_USERS = 3000;

/** Top-10 lists for every user. The first pass also builds the model and its index. */
function inBulk(run: Run): Figures {
  const rounds = Array.from({ length: 1 + ROUNDS }, () =>
    secondsOf(() => {
      for (const _ of run.recommendAll());
    }),
  );
  const users = run.dataset.training.users.size;
  return { "users/s": users / median(rounds.slice(1)), "users/s in the first pass": users / rounds[0] };
}

/** Runs `recommend --all` into a file. */
function listAll(flags: readonly string[]): Promise<{ seconds: number; text: string }> {
  return withTemporaryFolder((folder) => {
    const file = join(folder, "lists.jsonl");
    const { seconds } = timeCommand("trainer", ["recommend", ...flags, "--all", file]);
    return { seconds, text: readFileSync(file, "utf8") };
  });
}

async function byCommand(run: Run, flags: readonly string[]): Promise<Figures> {
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) rounds.push((await listAll(flags)).seconds);
  const seconds = median(rounds);
  return { "seconds of recommend --all": seconds, "users/s by it": run.dataset.training.users.size / seconds };
}

/** As the records measure it: recall divides by all of a user's test items, and a user without a list scores nothing. */
async function against(file: string, flags: readonly string[]): Promise<Figures> {
  const { snapshot } = await readDataset(file);
  const { text } = await listAll([...flags, "--k", String(RECORD_K)]);
  const lines: { user: string; items: { id: string }[] }[] = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lists = new Map(lines.map(({ user, items }) => [user, items.map(({ id }) => id)]));
  const gainOf = (places: readonly number[]): number => places.reduce((sum, at) => sum + 1 / Math.log2(at + 2), 0);
  const { relation } = snapshot.pairs();
  let [recall, ndcg] = [0, 0];
  for (const [user, id] of snapshot.users.ids.entries()) {
    const wanted = Array.from(rowOf(relation, user), (item) => snapshot.catalogue.items.ids[item]);
    const hits = (lists.get(id) ?? []).flatMap((item, at) => (wanted.includes(item) ? [at] : []));
    recall += hits.length / wanted.length;
    ndcg += gainOf(hits) / gainOf([...wanted.slice(0, RECORD_K).keys()]);
  }
  const users = snapshot.users.size;
  return { [`Recall@${RECORD_K}`]: recall / users, [`NDCG@${RECORD_K}`]: ndcg / users, "test users": users };
}

async function evaluation(run: Run): Promise<Figures> {
  const { seconds, result } = await timed(() => run.evaluate("test"));
  return {
    "seconds to evaluate": seconds,
    "test users": result.users,
    "peak MB": peakMegabytes(process.resourceUsage()),
  };
}

/** The same weights, ranking every item. */
function withoutCandidates(run: Run): Promise<Run> {
  const files = run.toFiles();
  const { checksum: _, ...manifest } = JSON.parse(Buffer.from(files["manifest.json"]).toString());
  Object.assign(manifest.settledOptions.fitted, { breadth: undefined });
  const checksum = createHash("sha256").update(JSON.stringify(manifest)).digest("hex");
  return loadRun({ ...files, "manifest.json": Buffer.from(JSON.stringify({ ...manifest, checksum })) });
}

async function cut(run: Run): Promise<Figures> {
  if (run.manifest.model !== "blend") throw new InputError("Only blend ranks candidates.");
  const ndcgOf = async (one: Run): Promise<number> => (await one.evaluate("valid", { limit: CUT_USERS }))["ndcg@10"];
  const fitted = run.manifest.settledOptions.fitted as Record<string, unknown>;
  const [served, whole] = [await ndcgOf(run), await ndcgOf(await withoutCandidates(run))];
  return {
    "breadth of candidates": Number(fitted.breadth ?? 0),
    "valid NDCG@10": served,
    "the same on every item": whole,
    "% lost": 100 * (1 - served / whole),
  };
}

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    parts: z
      .array(z.enum(["bulk", "command", "evaluation", "cut"]))
      .default(["bulk", "command"])
      .describe("recommendAll, recommend --all, evaluation on test, or the NDCG@10 that candidates lose"),
    against: z.string().optional().describe("in place of those, score recommend --all against this file of test pairs"),
    threads: backendOptions.threads,
  }),
  async run({ args: [folder], options }) {
    const flags = [folder, "--threads", String(options.threads)];
    if (options.against) return outputOf(await against(options.against, flags));
    const run = await openRun(folder, { threads: options.threads });
    const parts = { bulk: inBulk, command: byCommand, evaluation, cut };
    const figures: Figures = {};
    for (const part of options.parts) Object.assign(figures, await parts[part](run, flags));
    return outputOf(figures);
  },
});
