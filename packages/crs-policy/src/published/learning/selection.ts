import { InputError } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import type { CurvePoint, FittingContext, Learned, Policy } from "../../policy";
import { goalsOf, playAll } from "../../simulate";
import type { Goal } from "../../simulated-user";

/** The part of validation that is kept from training. */
const HELD_BACK = { share: 0.2, most: 2000 };

/** Divides the validation pairs between training and checkpoints, and keeps the checkpoint that needs the fewest turns. */
export class Selection {
  /** The pairs to train on. */
  readonly goals: readonly Goal[];
  private readonly heldBack: readonly Goal[];
  private readonly curve: CurvePoint[] = [];
  private best = 0;
  private arrays: NamedArrays = {};

  constructor(private readonly context: FittingContext) {
    const goals = context.random.shuffle(goalsOf(context.valid, 0));
    if (goals.length < 2)
      throw new InputError(`Training a policy takes at least 2 validation pairs, but there are ${goals.length}.`);
    this.heldBack = goals.splice(0, Math.min(HELD_BACK.most, Math.ceil(HELD_BACK.share * goals.length)));
    this.goals = goals;
  }

  /**
   * Plays the held-back pairs, and adds a point to the learning curve.
   * @param conversations how many training has played so far
   * @param snapshot called if the policy is the best so far
   */
  async checkpoint(conversations: number, policy: Policy, snapshot: () => NamedArrays): Promise<void> {
    const { data, protocol } = this.context;
    const played = await playAll(data, policy, this.heldBack, protocol);
    const turns = played.reduce((sum, one) => sum + (one.success ? one.turn : protocol.maxTurns), 0);
    const averageTurns = turns / played.length;
    const successRate = played.filter(({ success }) => success).length / played.length;
    const at = this.curve.push({ conversations, successRate, averageTurns }) - 1;
    if (at > 0 && averageTurns >= this.curve[this.best].averageTurns) return;
    this.best = at;
    this.arrays = snapshot();
  }

  /** Checkpoints since the best one. */
  get sinceBest(): number {
    return this.curve.length - 1 - this.best;
  }

  /** Checkpoints since one had the fewest turns or the most successes. Late successes hardly show in the turns. */
  get sinceProgress(): number {
    const rates = this.curve.map(({ successRate }) => successRate);
    return Math.min(this.sinceBest, rates.length - 1 - rates.indexOf(Math.max(...rates)));
  }

  /** The best checkpoint, with the whole curve. */
  learned(): Learned {
    const { averageTurns, successRate } = this.curve[this.best];
    return { values: { averageTurns, successRate }, arrays: this.arrays, curve: this.curve };
  }
}
