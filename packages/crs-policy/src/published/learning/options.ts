import { z } from "zod";

/** Training is measured before REINFORCE begins, and this many times during it. */
export const CHECKPOINTS = 6;

const conversations = z.int().min(0).describe("the most conversations to learn from by REINFORCE");
const patience = z
  .int()
  .min(1)
  .describe(`checkpoints without fewer turns or more successes before training stops; there are ${CHECKPOINTS}`);

const shared = z.strictObject({
  hidden: z.int().min(1).max(4096).default(64).describe("width of the policy network's hidden layer"),
  imitation: z.int().min(0).default(2000).describe("Max Entropy conversations to imitate first"),
  rate: z.number().positive().default(0.003).describe("first learning rate of REINFORCE; it falls to zero"),
  discount: z.number().min(0).max(1).default(0.9).describe("worth of a reward one turn later"),
  exploration: z.number().min(0).default(0.003).describe("weight of the entropy bonus in REINFORCE"),
});

type Schedule = Record<"conversations" | "patience", number>;
type Schema = z.ZodObject<typeof shared.shape & Record<keyof Schedule, z.ZodDefault<z.ZodInt>>, z.core.$strict>;

export type PolicyGradientOptions = z.output<Schema>;

/** The options of every policy that REINFORCE trains, with one policy's schedule as the default. */
export function policyGradientOptions(schedule: Schedule): Schema {
  return shared.extend({
    conversations: conversations.default(schedule.conversations),
    patience: patience.default(schedule.patience),
  });
}
