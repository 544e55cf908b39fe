import { assertFits, Optimizer, type Parameter, Parameters } from "@socialrec/tensor";
import type { FittingContext, Learned, PolicyContext, PolicyDefinition } from "../../policy";
import type { Goal } from "../../simulated-user";
import { RECOMMEND } from "../actions";
import { maxEntropyDecision } from "../max-entropy";
import { type Agent, actor, type Chooser, sampledAction } from "./actor";
import {
  type EpisodeStep,
  initialValues,
  type Layout,
  layoutOf,
  savedWeights,
  stepsLoss,
  type Weights,
} from "./network";
import { CHECKPOINTS, type PolicyGradientOptions } from "./options";
import { advantagesOf, returnsOf } from "./returns";
import { type Rollout, rollOut } from "./roll-out";
import { Selection } from "./selection";

/** Adam moves each weight alike, so a step moves a unit more the more inputs it has. Past `width` the rate is lowered. */
const IMITATION = { rate: 0.01, width: 100, dropout: 0.2, goals: 16 };
/** An update plays each of its goals several times, so that the repeats are a baseline for one another. */
const UPDATE = { goals: 16, repeats: 4 };
const DECAY = 1e-5;

function layoutFor({ data }: PolicyContext, { encoder }: Agent, hidden: number): Layout {
  return layoutOf(encoder.width, hidden, data.attributes.size + 1);
}

class Trainer {
  readonly parameters = new Parameters();
  private readonly weights: Weights;

  constructor(
    private readonly context: FittingContext,
    private readonly agent: Agent,
    private readonly options: PolicyGradientOptions,
    private readonly selection: Selection,
  ) {
    const byName: Record<string, Parameter> = {};
    for (const [name, shape] of Object.entries(layoutFor(context, agent, options.hidden))) {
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
    const rate = IMITATION.rate * Math.min(1, Math.sqrt(IMITATION.width / this.agent.encoder.width));
    const optimizer = new Optimizer(this.parameters, { rule: "adam", rate, decay: DECAY });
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

  /** REINFORCE (Williams, 1992) with a baseline. */
  async reinforce(): Promise<void> {
    const { conversations, patience, rate, discount, exploration } = this.options;
    const updates = Math.ceil(conversations / (UPDATE.goals * UPDATE.repeats));
    const choose = sampledAction(this.context.random);
    await this.checkpoint(0);
    let done = 0;
    const optimizer = new Optimizer(this.parameters, {
      rule: "adam",
      rate: () => rate * (1 - done / updates),
      decay: DECAY,
    });
    try {
      while (done < updates && this.selection.sinceProgress < patience) {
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
        if ((updates - done) % Math.ceil(updates / CHECKPOINTS) !== 0) continue;
        await this.checkpoint(done * UPDATE.goals * UPDATE.repeats);
      }
    } finally {
      optimizer.dispose();
    }
  }

  /** Plays random goals, each of them `repeats` times in a row. */
  private rollOut(choose: Chooser, goals: number, repeats: number): Rollout<EpisodeStep>[] {
    const { context, agent, weights } = this;
    const drawn = Array.from({ length: goals }, () =>
      new Array<Goal>(repeats).fill(context.random.pick(this.selection.goals)),
    ).flat();
    return rollOut<EpisodeStep>(context, drawn, (note) => actor(context, agent, weights, choose, note));
  }

  private checkpoint(conversations: number): Promise<void> {
    const policy = actor(this.context, this.agent, this.weights);
    return this.selection.checkpoint(conversations, policy, () => this.parameters.snapshot());
  }
}

/** Trains a policy network on validation conversations: imitation of Max Entropy, then REINFORCE. */
async function trainActor(context: FittingContext, agent: Agent, options: PolicyGradientOptions): Promise<Learned> {
  const selection = new Selection(context);
  // Weights with their gradient and moments, and the largest update's states and logits with their intermediates.
  const columns = agent.encoder.width + context.data.attributes.size;
  assertFits(4 * columns * (options.hidden + UPDATE.goals * UPDATE.repeats * context.protocol.maxTurns));
  const trainer = new Trainer(context, agent, options, selection);
  try {
    await trainer.imitate();
    await trainer.reinforce();
    return selection.learned();
  } finally {
    trainer.parameters.dispose();
  }
}

interface Method<Options> extends Pick<PolicyDefinition<Options>, "summary" | "options" | "requires"> {
  agent(context: PolicyContext, options: Options): Agent;
}

/** A policy that is a network trained by REINFORCE. Once trained, it always takes the likeliest action. */
export function policyGradient<Options extends PolicyGradientOptions>({
  agent: agentFor,
  ...definition
}: Method<Options>): PolicyDefinition<Options> {
  return {
    ...definition,
    fitting: "trained",
    fit: (context, options) => trainActor(context, agentFor(context, options), options),
    create(context, options, learned) {
      const agent = agentFor(context, options);
      return actor(context, agent, savedWeights(layoutFor(context, agent, options.hidden), learned?.arrays ?? {}));
    },
  };
}
