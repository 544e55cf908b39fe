import { InputError } from "@socialrec/graph-data";
import { assertFits } from "@socialrec/tensor";
import { z } from "zod";
import type { FittingContext, Learned } from "../../policy";
import type { Goal } from "../../simulated-user";
import { greedy, type QFunction, type QState, qPolicy } from "./q-function";
import { QLearner, type Transition, weightsOf } from "./q-learner";
import { type Rewards, rewardsOf } from "./returns";
import { rollOut } from "./roll-out";
import { Selection } from "./selection";

const count = z.int().min(1);
const share = z.number().min(0).max(1);

const settings = {
  conversations: z.int().min(0).describe("the most conversations to learn from"),
  checkEvery: count.describe("training conversations between two validation rounds"),
  patience: count.describe(
    "validation rounds without fewer turns before training stops; it runs at least twice as many",
  ),
  rate: z.number().positive().describe("the learning rate"),
  discount: share.describe("worth of a reward one turn later"),
  epsilon: share.describe("chance of a random action in training; it falls to this from 0.9"),
  batch: count.max(4096).describe("turns drawn from the replay for an update"),
  reuse: z.number().positive().max(4096).describe("turns drawn from the replay for each turn played"),
  replay: count.max(1_000_000).describe("turns that the replay holds"),
  priority: share.describe("the replay draws a turn by this power of its error, 0 being uniform"),
  double: z.boolean().describe("the online network picks the next action, and the target network values it"),
  targetEvery: count.describe("updates between two moves of the target network"),
  targetShare: share.gt(0).describe("how much of the way to the online network a move goes"),
};

type Settings = typeof settings;
export type DqnOptions = { readonly [Name in keyof Settings]: z.output<Settings[Name]> };

/** The options of deep Q-learning, with one policy's defaults. */
export function dqnOptions(defaults: DqnOptions): { [Name in keyof Settings]: z.ZodDefault<Settings[Name]> } {
  const fields = Object.entries<z.ZodType>(settings).map(([name, field]) => [
    name,
    field.default(defaults[name as keyof Settings]).describe(field.description as string),
  ]);
  return Object.fromEntries(fields);
}

/** SCPR's rewards, which UNICORN keeps. */
const REWARDS: Rewards = { yes: 0.01, other: -0.1, success: 1, failure: -0.3 };
/** Conversations played side by side, between updates. */
const IN_STEP = 64;
/** ε starts here, and its excess falls by a factor of e in this many conversations. */
const EXPLORATION = { first: 0.9, conversations: 200 };

/** Plays the goals ε-greedily. */
function explore<State extends QState>(
  context: FittingContext,
  q: QFunction<State>,
  learner: QLearner<State>,
  goals: readonly Goal[],
  epsilon: number,
): Transition<State>[] {
  const { random } = context;
  const rollouts = rollOut<{ state: State; action: number }>(context, goals, (note) =>
    qPolicy(q, learner.online, (values, state, conversation) => {
      const action = random.float() < epsilon ? random.int(state.actions) : greedy(values);
      note(conversation, { state, action });
      return action;
    }),
  );
  return rollouts.flatMap(({ played, steps }) => {
    const rewards = rewardsOf(played, REWARDS);
    return steps.map((step, turn) => ({ ...step, reward: rewards[turn], next: steps[turn + 1]?.state }));
  });
}

/**
 * Deep Q-learning on validation conversations, until those held back from it stop getting shorter. A checkpoint is the
 * mean of the weights since the one before: two actions' values often differ by less than a single update moves them.
 */
export async function trainDqn<State extends QState>(
  context: FittingContext,
  q: QFunction<State>,
  options: DqnOptions & { readonly dropout?: number },
): Promise<Learned> {
  const { random, progress } = context;
  const { conversations, checkEvery, patience, epsilon, reuse, batch } = options;
  const selection = new Selection(context);
  // Each weight has a mean, two moments, a gradient and a spare copy.
  const weights = Object.values({ ...q.encoder, ...q.head }).reduce((sum, [rows, width]) => sum + rows * width, 0);
  assertFits(6 * weights + Math.max(batch, IN_STEP) * q.floatsPerState);
  const learner = new QLearner(q, options, random);
  const checkpoint = (played: number): Promise<void> =>
    selection.checkpoint(played, qPolicy(q, weightsOf(learner.mean)), () => learner.mean.snapshot());
  // The first rounds can do worse than the untrained network, so they never end training.
  const levelledOff = (played: number): boolean =>
    selection.sinceBest >= patience && played >= 2 * patience * checkEvery;
  try {
    await checkpoint(0);
    for (let played = 0, due = 0; played < conversations && !levelledOff(played); ) {
      await progress("Q-learning", played, conversations);
      const size = Math.min(IN_STEP, conversations - played, checkEvery - (played % checkEvery));
      const goals = Array.from({ length: size }, () => random.pick(selection.goals));
      const excess = Math.max(0, EXPLORATION.first - epsilon) * Math.exp(-played / EXPLORATION.conversations);
      const transitions = explore(context, q, learner, goals, epsilon + excess);
      for (const transition of transitions) learner.replay.add(transition);
      for (due += (transitions.length * reuse) / batch; due >= 1; due--) {
        if (!learner.update()) throw new InputError("The values were no longer finite. Lower the learning rate.");
        await progress("Q-learning", played, conversations);
      }
      learner.follow(learner.mean, size / ((played % checkEvery) + size));
      played += size;
      if (played % checkEvery === 0 || played === conversations) await checkpoint(played);
    }
    await progress("Q-learning", conversations, conversations);
    return selection.learned();
  } finally {
    learner.dispose();
  }
}
