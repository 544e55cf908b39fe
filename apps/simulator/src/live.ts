// What the chat and the service share: a run that is ready for live conversations.
import { backendOptions } from "@socialrec/common";
import { DEFAULT_POLICY, policies, rulesSchema } from "@socialrec/crs-policy";
import { type Run, requestSchemas, type TurnRequest } from "@socialrec/models";
import { z } from "zod";

export const liveOptions = z.object({
  policy: z.enum(Object.keys(policies)).default(DEFAULT_POLICY).describe("the policy that leads the conversation"),
  k: rulesSchema.shape.k,
  maxTurns: rulesSchema.shape.maxTurns,
  onNo: rulesSchema.shape.onNo
    .unwrap()
    .optional()
    .describe(`${rulesSchema.shape.onNo.description}; if not given, what the policy learned under`),
  synonyms: requestSchemas.typed.shape.synonyms.describe(
    'your own words for typed text, as in {"trainers": "sneakers"}',
  ),
  ...backendOptions,
});

export type LiveOptions = z.output<typeof liveOptions>;
export type LiveRules = Required<Pick<TurnRequest, "policy" | "k" | "maxTurns">> & Pick<TurnRequest, "onNo">;

export function rulesOf({ policy, k, maxTurns, onNo }: LiveOptions): LiveRules {
  return { policy, k, maxTurns, onNo };
}

/** Without attributes there is nothing to ask about, and a run can only list. */
export function canConverse(run: Run): boolean {
  return run.dataset.training.itemAttributes.indices.length > 0;
}
