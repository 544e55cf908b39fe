import {
  backendOptions,
  count,
  defineCommand,
  percent,
  readJsonLines,
  runArgument,
  seedOption,
} from "@socialrec/common";
import { policies, protocolOf, protocolSchema } from "@socialrec/crs-policy";
import { requestSchemas } from "@socialrec/models";
import { updateRun } from "@socialrec/models/node";
import { z } from "zod";
import { conversationReport } from "../conversations";

const VALIDATION_CONVERSATIONS = 1000;

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    policy: z.enum(Object.keys(policies)).describe("the policy to train"),
    logs: z
      .string()
      .meta({ placeholder: "file" })
      .optional()
      .describe("conversations for the planner to learn from, one { user, events, accepted } a line"),
    ...protocolSchema.shape,
    seed: seedOption.unwrap().optional().describe("seed of the policy's training (default: the run's)"),
    ...backendOptions,
  }),
  registries: { policy: { members: policies } },
  async run({ args: [folder], options, chosen, onProgress, log }) {
    const { policy, seed } = options;
    const rules = protocolOf(options);
    const settings = { ...rules, options: chosen.policy, onProgress };
    const logs = options.logs === undefined ? undefined : await readJsonLines(options.logs, requestSchemas.logged);
    const run = await updateRun(folder, (opened) => opened.trainPolicy(policy, { ...settings, logs, seed }), options);
    log(policies[policy].fitting === "none" ? `${policy} has nothing to learn.` : `Saved ${policy} in ${folder}.`);
    const learned =
      logs &&
      run.manifest.policies.findLast(({ name, values }) => name === policy && "conversations" in values)?.values;
    if (learned) {
      log(
        `It learned from ${count(learned.conversations)} of ${count(logs.length)} conversations, and takes ${percent(learned.looseShare)} of people to answer from their own idea of an item.`,
      );
    }
    // A policy learns from validation conversations, so these figures show only that training worked. They are not a test.
    const valid = await conversationReport(run, [policy], {
      ...settings,
      split: "valid",
      limit: VALIDATION_CONVERSATIONS,
    });
    return {
      json: {
        policy,
        ...rules,
        ...(learned && { logs: learned.conversations }),
        fingerprint: run.fingerprint,
        valid: valid.json[policy],
      },
      text: `${valid.text}\nTo measure it on test conversations: socialrec-simulator run ${folder} --policy ${policy}`,
    };
  },
});
