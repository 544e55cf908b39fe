import { hasPair, Random, rowOf, scramble, type TrainingData } from "@socialrec/graph-data";
import type { Answer, ConversationEvent } from "./events";
import type { Protocol } from "./protocol";

/** A held-out pair: the user, and the item that they are after. */
export interface Goal {
  readonly user: number;
  readonly target: number;
}

/** Someone who has one item in mind. What they say depends only on the seed and the pair, never on the policy. */
export class SimulatedUser {
  /** A random attribute of the target, always true. Empty if the target has none. */
  readonly opening: readonly ConversationEvent[];
  private readonly key: number;

  constructor(
    private readonly data: TrainingData,
    readonly goal: Goal,
    private readonly errors: Pick<Protocol, "wrong" | "unsure">,
    seed: number,
  ) {
    const random = new Random(seed, "user", goal.user, goal.target);
    const attributes = rowOf(data.itemAttributes, goal.target);
    this.opening = attributes.length > 0 ? [{ type: "want", attribute: random.pick(attributes) }] : [];
    this.key = random.uint32();
  }

  /** One draw per attribute decides, so asking again brings the same answer. */
  answer(attribute: number): Answer {
    const draw = scramble(this.key + scramble(attribute)) / 2 ** 32;
    // Wrong answers take the bottom of the range and unsure ones the top, so neither chance moves the other's draws.
    if (draw >= 1 - this.errors.unsure) return "unsure";
    return hasPair(this.data.itemAttributes, this.goal.target, attribute) !== draw < this.errors.wrong ? "yes" : "no";
  }
}
