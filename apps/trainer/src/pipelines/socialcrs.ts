// SocialCRS from end to end: the recommender, its policy, and a conversation for every test pair.
import { defineCommand } from "@socialrec/common";
import { policies, protocolOf, protocolSchema } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { checkPolicy, models } from "@socialrec/models";
import { updateRun } from "@socialrec/models/node";
import { z } from "zod";
import { conversationReport } from "../conversations";
import { trainingReport } from "../reports";
import { dataArgument, paperOptions, readData, resumably, trainModel } from "../training";

const { socialcrs, fpan } = models;
const { reinforce } = policies;

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    model: z.enum(["socialcrs", "fpan"]).default("socialcrs").describe("the recommender"),
    policy: z.enum(["reinforce"]).default("reinforce").describe("the policy"),
    ...protocolSchema.shape,
    limit: z.int().min(1).optional().describe("play a seeded sample of this many test conversations"),
    ...paperOptions,
  }),
  registries: { model: { members: { socialcrs, fpan } }, policy: { members: { reinforce }, prefix: "policy" } },
  async run(invocation) {
    const { options, chosen, onProgress } = invocation;
    const { model, policy, out, seed, limit } = options;
    const settings = { ...protocolOf(options), seed, onProgress };

    const dataset = await readData(invocation);
    checkPolicy(policy, model, dataset.training);
    if (dataset.valid.pairs.indices.length === 0) {
      throw new InputError(`${policy} learns from validation pairs, and there are none. Raise --valid-share.`);
    }
    const trained = await trainModel(dataset, invocation);
    const lists = await trainingReport(trained, ["valid", "test"], invocation);
    trained.dispose();

    const run = await resumably(invocation, (signal) =>
      updateRun(out, (opened) => opened.trainPolicy(policy, { ...settings, options: chosen.policy, signal }), options),
    );
    const talks = await conversationReport(run, ["max-entropy", policy], { ...settings, limit });
    return {
      json: { ...lists.json, fingerprint: run.fingerprint, policy, ...talks.json[policy], policies: talks.json },
      text: `${lists.text}\n\n${talks.text}`,
    };
  },
});
