import { backendOptions, defineCommand, runArgument, seedOption } from "@socialrec/common";
import { policies, protocolOf, protocolSchema } from "@socialrec/crs-policy";
import { updateRun } from "@socialrec/models/node";
import { z } from "zod";
import { conversationReport } from "../conversations";

const VALIDATION_CONVERSATIONS = 1000;

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    policy: z.enum(Object.keys(policies)).describe("the policy to train"),
    ...protocolSchema.shape,
    seed: seedOption.unwrap().optional().describe("seed of the policy's training (default: the run's)"),
    ...backendOptions,
  }),
  registries: { policy: { members: policies } },
  async run({ args: [folder], options, chosen, onProgress, log }) {
    const { policy, seed } = options;
    const rules = protocolOf(options);
    const settings = { ...rules, options: chosen.policy, onProgress };
    const run = await updateRun(folder, (opened) => opened.trainPolicy(policy, { ...settings, seed }), options);
    log(policies[policy].fitting === "none" ? `${policy} has nothing to learn.` : `Saved ${policy} in ${folder}.`);
    // A policy learns from validation conversations, so these figures show only that training worked. They are not a test.
    const valid = await conversationReport(run, [policy], {
      ...settings,
      split: "valid",
      limit: VALIDATION_CONVERSATIONS,
    });
    return {
      json: { policy, ...rules, fingerprint: run.fingerprint, valid: valid.json[policy] },
      text: `${valid.text}\nTo measure it on test conversations: socialrec-simulator run ${folder} --policy ${policy}`,
    };
  },
});
