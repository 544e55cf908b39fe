import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { backendOptions, count, defineCommand, readJsonLines, runArgument, seedOption } from "@socialrec/common";
import {
  DEFAULT_POLICY,
  eventById,
  type Played,
  type Protocol,
  policies,
  protocolOf,
  protocolSchema,
} from "@socialrec/crs-policy";
import { InputError, Random, type TrainingData } from "@socialrec/graph-data";
import { personAnswersSchema } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { reportOf } from "../report";
import { transcriptOf, transcriptText } from "../transcript";

function asFlags({ k, maxTurns, onNo, wrong, unsure }: Protocol): string {
  return `-k ${k} --max-turns ${maxTurns} --on-no ${onNo} --wrong ${wrong} --unsure ${unsure}`;
}

function optionFlags({ choices = 1, withList }: Protocol): string {
  return choices > 1 ? ` --choices ${choices}${withList ? " --with-list" : ""}` : "";
}

/** One `{ user, events, accepted }` a line. As in a shop's log, the target shows only where it was found. */
async function writeLog(path: string, data: TrainingData, played: readonly Played[]): Promise<void> {
  const lines = played.map(({ user, events, success, target }) => {
    const accepted = success ? data.items.ids[target] : null;
    return `${JSON.stringify({ user: data.users.ids[user], events: events.map((event) => eventById(data, event)), accepted })}\n`;
  });
  await writeFile(path, lines).catch((error: Error) => {
    throw new InputError(`Cannot write ${path}: ${error.message}.`);
  });
}

const file = z.string().meta({ placeholder: "file" }).optional();

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    policy: z.enum(Object.keys(policies)).default(DEFAULT_POLICY).describe("the policy that leads the conversations"),
    split: z.enum(["valid", "test"]).default("test").describe("the held-out pairs to play"),
    limit: z.int().min(1).optional().describe("play a seeded sample of this many pairs, instead of all"),
    people: file.describe("play real people's answers instead of a split, one { user, item, opening, yes } a line"),
    log: file.describe("write the conversations to this file, for `trainer policy --logs`"),
    ...protocolSchema.shape,
    transcripts: z.int().min(0).default(0).describe("also show this many of the conversations, by name"),
    seed: seedOption,
    ...backendOptions,
  }),
  registries: { policy: { members: policies } },
  async run({ args: [folder], options, chosen, onProgress, log }) {
    const { policy, split, limit, seed } = options;
    const rules = protocolOf(options);
    if (options.people && options.log && resolve(options.people) === resolve(options.log))
      throw new InputError("--log would overwrite the file of --people. Name another.");
    const people = options.people === undefined ? undefined : await readJsonLines(options.people, personAnswersSchema);
    const run = await openRun(folder, options);
    try {
      const pairs = people?.length ?? run.dataset[split].pairs.indices.length;
      if (pairs === 0) throw new InputError(`${folder} has no ${split} pairs to play. Try the other --split.`);
      const settings = { ...rules, policy, options: chosen.policy, split, people, limit, seed, onProgress };
      const { fittedUnder } = run.rulesOf(settings);
      if (policies[policy].fitting === "trained" && fittedUnder && asFlags(fittedUnder) !== asFlags(rules)) {
        log(`Note: ${policy} was trained under other rules: ${asFlags(fittedUnder)}`);
      }

      const chooses = policy === "planner";
      if (!chooses && optionFlags(rules))
        log(`Note: ${policy} asks only yes-or-no questions, so --choices changes nothing.`);
      else if (rules.withList && !optionFlags(rules))
        log("Note: --with-list changes nothing without --choices of 2 or more.");

      const start = performance.now();
      const played = await run.simulate(settings);
      const conversationsPerSecond = played.length / ((performance.now() - start) / 1000);

      const { training } = run.dataset;
      if (options.log !== undefined) await writeLog(options.log, training, played);
      const { model } = run.manifest;
      const report = reportOf(training, played, rules.maxTurns);
      const shown = new Random(seed, "transcripts").permutation(played.length).subarray(0, options.transcripts);
      const transcripts = Array.from(shown, (at) => transcriptOf(training, played[at]));
      const sampled = played.length < pairs;
      const heading = `${policy} on ${model}, ${sampled ? "a sample of the" : "all"} ${count(pairs)} ${people ? "people" : `${split} pairs`} (${asFlags(rules)}${chooses ? optionFlags(rules) : ""})`;
      return {
        json: {
          model,
          policy,
          ...(people ? { people: options.people } : { split }),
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
