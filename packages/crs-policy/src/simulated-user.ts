import { Random, rowOf, scramble, type TrainingData } from "@socialrec/graph-data";
import type { Action, Answer, ConversationEvent, Option } from "./events";
import { fits } from "./options";
import type { Protocol } from "./protocol";

/** A held-out pair: the user, and the item that they are after. */
export interface Goal {
  readonly user: number;
  readonly target: number;
  /** What a real person said of the target. Without it, the user answers from the catalogue. */
  readonly says?: {
    readonly opening?: number;
    /** They say no to every other attribute. */
    readonly yes: readonly number[];
  };
}

/** Someone who has one item in mind. What they say depends only on the seed and the goal, never on the policy. */
export class SimulatedUser {
  /** The person's own opening, or else a random attribute of the target. Empty if there is none. */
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
    const drawn = attributes.length > 0 ? random.pick(attributes) : undefined;
    const attribute = goal.says ? goal.says.opening : drawn;
    this.opening = attribute === undefined ? [] : [{ type: "want", attribute }];
    this.key = random.uint32();
  }

  /** One draw per option decides, so asking again brings the same answer. Ranges are answered from the catalogue. */
  answer(option: Option): Answer {
    const { says, target } = this.goal;
    const isAttribute = typeof option === "number";
    const salt = isAttribute ? scramble(option) : new Random(option.field, `${option.from} ${option.to}`).uint32();
    const draw = scramble(this.key + salt) / 2 ** 32;
    // Wrong answers take the bottom of the range and unsure ones the top, so neither chance moves the other's draws.
    if (draw >= 1 - this.errors.unsure) return "unsure";
    const truth = says && isAttribute ? says.yes.includes(option) : fits(this.data, target, option);
    return truth !== draw < this.errors.wrong ? "yes" : "no";
  }

  /**
   * The reply to an action that did not offer the target. One unsure option makes a `choose` unsure.
   * @param list the items that the user saw
   */
  replyTo(action: Exclude<Action, { action: "stop" }>, list: readonly number[]): ConversationEvent {
    if (action.action === "recommend") return { type: "reject", items: list };
    if (action.action === "ask")
      return { type: "answer", attribute: action.attribute, answer: this.answer(action.attribute) };
    const answers = action.options.map((option) => this.answer(option));
    return {
      type: "choose",
      options: action.options,
      picked: action.options.filter((_, at) => answers[at] === "yes"),
      ...(answers.includes("unsure") && { unsure: true }),
      ...(action.items && { rejected: list }),
    };
  }
}
