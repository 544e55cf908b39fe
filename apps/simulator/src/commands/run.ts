import { backendOptions, count, defineCommand, runArgument, seedOption } from "@socialrec/common";
import { DEFAULT_POLICY, type Protocol, policies, protocolOf, protocolSchema } from "@socialrec/crs-policy";
import { InputError, Random } from "@socialrec/graph-data";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { reportOf } from "../report";
import { transcriptOf, transcriptText } from "../transcript";

function asFlags({ k, maxTurns, onNo, wrong, unsure }: Protocol): string {
  return `-k ${k} --max-turns ${maxTurns} --on-no ${onNo} --wrong ${wrong} --unsure ${unsure}`;
}

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    policy: z.enum(Object.keys(policies)).default(DEFAULT_POLICY).describe("the policy that leads the conversations"),
    split: z.enum(["valid", "test"]).default("test").describe("the held-out pairs to play"),
    limit: z.int().min(1).optional().describe("play a seeded sample of this many pairs, instead of all"),
    ...protocolSchema.shape,
    transcripts: z.int().min(0).default(0).describe("also show this many of the conversations, by name"),
    seed: seedOption,
    ...backendOptions,
  }),
  registries: { policy: { members: policies } },
  async run({ args: [folder], options, chosen, onProgress, log }) {
    const { policy, split, limit, seed } = options;
    const rules = protocolOf(options);
    const run = await openRun(folder, options);
    try {
      const pairs = run.dataset[split].pairs.indices.length;
      if (pairs === 0) throw new InputError(`${folder} has no ${split} pairs to play. Try the other --split.`);
      const settings = { ...rules, policy, options: chosen.policy, split, limit, seed, onProgress };
      const { fittedUnder } = run.rulesOf(settings);
      if (policies[policy].fitting === "trained" && fittedUnder && asFlags(fittedUnder) !== asFlags(rules)) {
        log(`Note: ${policy} was trained under other rules: ${asFlags(fittedUnder)}`);
      }

      const start = performance.now();
      const played = await run.simulate(settings);
      const conversationsPerSecond = played.length / ((performance.now() - start) / 1000);

      const { training } = run.dataset;
      const { model } = run.manifest;
      const report = reportOf(training, played, rules.maxTurns);
      const shown = new Random(seed, "transcripts").permutation(played.length).subarray(0, options.transcripts);
      const transcripts = Array.from(shown, (at) => transcriptOf(training, played[at]));
      const sampled = played.length < pairs;
      const heading = `${policy} on ${model}, ${sampled ? "a sample of the" : "all"} ${count(pairs)} ${split} pairs (${asFlags(rules)})`;
      return {
        json: {
          model,
          policy,
          split,
          sampled,
          seed,
          ...rules,
          ...report.json,
          conversationsPerSecond,
          transcripts,
          fingerprint: run.fingerprint,
        },
        text: [
          ...transcripts.map((one) => `${transcriptText(one)}\n`),
          heading,
          report.text,
          `${count(conversationsPerSecond)} conversations a second`,
        ].join("\n"),
      };
    } finally {
      run.dispose();
    }
  },
});
