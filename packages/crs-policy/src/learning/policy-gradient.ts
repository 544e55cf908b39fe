import { InputError } from "@socialrec/graph-data";
import { assertFits, Optimizer, type Parameter, Parameters } from "@socialrec/tensor";
import { z } from "zod";
import type { ConversationEvent } from "../events";
import { RECOMMEND } from "../lists";
import { maxEntropyDecision } from "../policies/max-entropy";
import type { FittingContext, Learned, Policy, PolicyContext } from "../policy";
import { goalsOf, type Played, play, playAll } from "../simulate";
import type { Goal } from "../simulated-user";
import { actor, type Chooser, type StateEncoder, sampledAction } from "./actor";
import { initialValues, type Layout, layoutOf, type Step, savedWeights, stepsLoss, type Weights } from "./network";
import { advantagesOf, returnsOf } from "./returns";

export const policyGradientOptions = z.strictObject({
  hidden: z.int().min(1).max(4096).default(64).describe("width of the policy network's hidden layer"),
  imitation: z.int().min(0).default(2000).describe("Max Entropy conversations to imitate first"),
  conversations: z.int().min(0).default(60_000).describe("conversations to learn from by REINFORCE"),
  rate: z.number().positive().default(0.003).describe("first learning rate of REINFORCE; it falls to zero"),
  discount: z.number().min(0).max(1).default(0.9).describe("worth of a reward one turn later"),
  exploration: z.number().min(0).default(0.003).describe("weight of the entropy bonus in REINFORCE"),
});

export type PolicyGradientOptions = z.output<typeof policyGradientOptions>;

const IMITATION = { rate: 0.01, dropout: 0.2, goals: 16 };
/** An update plays each of its goals several times, so that the repeats are a baseline for one another. */
const UPDATE = { goals: 16, repeats: 4 };
/** The part of validation that is kept from training, to choose among this many checkpoints. */
const SELECTION = { share: 0.2, most: 2000, checkpoints: 6 };
const DECAY = 1e-5;

function layoutFor({ data }: PolicyContext, encoder: StateEncoder, hidden: number): Layout {
  return layoutOf(encoder.width, hidden, data.attributes.size + 1);
}

/** The trained policy: it always takes the likeliest action. */
export function trainedActor(
  context: PolicyContext,
  encoder: StateEncoder,
  { hidden }: PolicyGradientOptions,
  learned?: Learned,
): Policy {
  return actor(context, encoder, savedWeights(layoutFor(context, encoder, hidden), learned?.arrays ?? {}));
}

class Trainer {
  readonly parameters = new Parameters();
  private readonly weights: Weights;

  constructor(
    private readonly context: FittingContext,
    private readonly encoder: StateEncoder,
    private readonly options: PolicyGradientOptions,
    private readonly goals: readonly Goal[],
  ) {
    const byName: Record<string, Parameter> = {};
    for (const [name, shape] of Object.entries(layoutFor(context, encoder, options.hidden))) {
      byName[name] = this.parameters.add(name, shape, initialValues(name, shape, context.random));
    }
    this.weights = (name) => byName[name].all();
  }

  /** Cross-entropy on Max Entropy's choices. */
  async imitate(): Promise<void> {
    const { data, random, progress } = this.context;
    const teacher: Chooser = (_, conversation) => {
      const decision = maxEntropyDecision(conversation);
      return decision === RECOMMEND ? data.attributes.size : decision;
    };
    const optimizer = new Optimizer(this.parameters, { rule: "adam", rate: IMITATION.rate, decay: DECAY });
    try {
      for (let done = 0; done < this.options.imitation; done += IMITATION.goals) {
        await progress("imitation", done, this.options.imitation);
        const steps = this.rollOut(teacher, IMITATION.goals, 1).flatMap((one) => one.steps);
        const drop = { rate: IMITATION.dropout, seed: random.uint32() };
        if (steps.length > 0) optimizer.minimize(() => stepsLoss(this.weights, steps, 0, drop));
      }
    } finally {
      optimizer.dispose();
    }
  }

  /** REINFORCE (Williams, 1992) with a baseline. Gives the checkpoint that needs the fewest turns on the held-back goals. */
  async reinforce(heldBack: readonly Goal[]): Promise<Learned> {
    const { conversations, rate, discount, exploration } = this.options;
    const updates = Math.ceil(conversations / (UPDATE.goals * UPDATE.repeats));
    const choose = sampledAction(this.context.random);
    let best = await this.checkpoint(heldBack);
    let done = 0;
    const optimizer = new Optimizer(this.parameters, {
      rule: "adam",
      rate: () => rate * (1 - done / updates),
      decay: DECAY,
    });
    try {
      while (done < updates) {
        const rollouts = this.rollOut(choose, UPDATE.goals, UPDATE.repeats);
        for (let start = 0; start < rollouts.length; start += UPDATE.repeats) {
          const group = rollouts.slice(start, start + UPDATE.repeats);
          const advantages = advantagesOf(group.map(({ played }) => returnsOf(played, discount)));
          for (const [i, { steps }] of group.entries()) {
            for (const [turn, step] of steps.entries()) step.weight = advantages[i][turn];
          }
        }
        const steps = rollouts.flatMap((one) => one.steps);
        if (steps.length > 0) optimizer.minimize(() => stepsLoss(this.weights, steps, exploration));
        await this.context.progress("REINFORCE", ++done, updates);
        if ((updates - done) % Math.ceil(updates / SELECTION.checkpoints) !== 0) continue;
        const latest = await this.checkpoint(heldBack);
        if (latest.values.averageTurns < best.values.averageTurns) best = latest;
      }
      return best;
    } finally {
      optimizer.dispose();
    }
  }

  /** Plays random training goals, each `repeats` times in a row, with a fresh seed and so with fresh openings. */
  private rollOut(choose: Chooser, goals: number, repeats: number): { played: Played; steps: Step[] }[] {
    const { data, protocol, random } = this.context;
    // A conversation and its outcome share one list of events, which pairs them up.
    const taken = new Map<readonly ConversationEvent[], Step[]>();
    const policy = actor(this.context, this.encoder, this.weights, choose, ({ events }, step) => {
      taken.set(events, [...(taken.get(events) ?? []), step]);
    });
    const drawn = Array.from({ length: goals }, () => new Array<Goal>(repeats).fill(random.pick(this.goals))).flat();
    return play(data, policy, drawn, protocol, random.uint32()).map((played) => ({
      played,
      steps: taken.get(played.events) ?? [],
    }));
  }

  private async checkpoint(goals: readonly Goal[]): Promise<Learned> {
    const { data, protocol } = this.context;
    const played = await playAll(data, actor(this.context, this.encoder, this.weights), goals, protocol);
    const turns = played.reduce((sum, one) => sum + (one.success ? one.turn : protocol.maxTurns), 0);
    const successes = played.filter(({ success }) => success).length;
    return {
      values: { averageTurns: turns / goals.length, successRate: successes / goals.length },
      arrays: this.parameters.snapshot(),
    };
  }
}

/** Trains a policy network on validation conversations: imitation of Max Entropy, then REINFORCE. */
export async function trainActor(
  context: FittingContext,
  encoder: StateEncoder,
  options: PolicyGradientOptions,
): Promise<Learned> {
  const goals = context.random.shuffle(goalsOf(context.valid, 0));
  if (goals.length < 2)
    throw new InputError(`Training a policy takes at least 2 validation pairs, but there are ${goals.length}.`);
  // Weights with their gradient and moments, and the largest update's states and logits with their intermediates.
  const columns = encoder.width + context.data.attributes.size;
  assertFits(4 * columns * (options.hidden + UPDATE.goals * UPDATE.repeats * context.protocol.maxTurns));
  const heldBack = goals.splice(0, Math.min(SELECTION.most, Math.ceil(SELECTION.share * goals.length)));
  const trainer = new Trainer(context, encoder, options, goals);
  try {
    await trainer.imitate();
    return await trainer.reinforce(heldBack);
  } finally {
    trainer.parameters.dispose();
  }
}
