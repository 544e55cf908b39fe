import type { Random } from "@socialrec/graph-data";
import { compute, type NamedArrays, type Tensor1D, type Tensor2D, tf } from "@socialrec/tensor";
import type { Conversation } from "../../conversation";
import type { Action } from "../../events";
import type { Policy, WeighedAction } from "../../policy";
import { type Layout, savedWeights, type Weights } from "./network";

/** What a Q-network sees of a conversation. A replay holds many, so it is small and plain. */
export interface QState {
  /** How many actions are open, at least one. */
  readonly actions: number;
}

export interface QWeights {
  readonly all: Weights<string>;
  /** Some rows of a table, at the cost of those rows. */
  rows(name: string, ids: Int32Array): Tensor2D;
}

/** Dropout in training, and nothing otherwise. */
export type Noise = (x: Tensor2D) => Tensor2D;

export const noNoise: Noise = (x) => x;

/** A state's chosen action, and the values of all its actions. */
export interface Decision<State> {
  readonly conversation: Conversation;
  readonly state: State;
  readonly values: Float32Array;
  readonly action: number;
}

/** What tells one deep Q-learning policy from another: its states, its actions and its network. */
export interface QFunction<State extends QState> {
  /** The weights that the online and the target network share. */
  readonly encoder: Layout<string>;
  /** The weights of which the target network has a copy. */
  readonly head: Layout<string>;
  /** What the tape holds for one state, so that a batch too large for the back end is refused before any work. */
  readonly floatsPerState: number;
  initialValues(name: string, shape: [number, number], random: Random): Float32Array;
  /** Each conversation has a candidate. */
  observe(conversations: readonly Conversation[]): State[];
  /** Encodes the states once. Given a head, the result values their actions, state after state. */
  encode(weights: QWeights, states: readonly State[], noise: Noise): (head: QWeights) => Tensor1D;
  describe(state: State, action: number): Omit<WeighedAction, "value">;
  carryOut(decisions: readonly Decision<State>[]): Action[];
}

/** Values that run on from state to state, as one view a state. */
export function byState(values: Float32Array, states: readonly QState[]): Float32Array[] {
  let end = 0;
  return states.map(({ actions }) => {
    end += actions;
    return values.subarray(end - actions, end);
  });
}

export function greedy(values: Float32Array): number {
  let best = 0;
  for (let action = 1; action < values.length; action++) if (values[action] > values[best]) best = action;
  return best;
}

/**
 * The policy that a Q-function defines. It stops where no candidate is left.
 * @param choose picks an action, so that training can explore and take note
 */
export function qPolicy<State extends QState>(
  q: QFunction<State>,
  weights: QWeights,
  choose: (values: Float32Array, state: State, conversation: Conversation) => number = greedy,
): Policy {
  const isOpen = ({ candidates }: Conversation): boolean => candidates.size > 0;
  const decide = (conversations: readonly Conversation[]): Decision<State>[] => {
    if (conversations.length === 0) return [];
    const states = q.observe(conversations);
    const all = compute(() => q.encode(weights, states, noNoise)(weights));
    return byState(all, states).map((values, at) => {
      const [state, conversation] = [states[at], conversations[at]];
      return { conversation, state, values, action: choose(values, state, conversation) };
    });
  };
  return {
    act(conversations) {
      const actions = q.carryOut(decide(conversations.filter(isOpen)));
      let taken = 0;
      return conversations.map((conversation) => (isOpen(conversation) ? actions[taken++] : { action: "stop" }));
    },
    weigh: (conversation) =>
      decide([conversation].filter(isOpen)).flatMap(({ state, values }) =>
        Array.from(values, (value, action) => ({ ...q.describe(state, action), value })),
      ),
  };
}

/** A trained Q-function's policy. Its weights stay plain arrays, and a turn uploads only the rows that it reads. */
export function trainedQPolicy<State extends QState>(q: QFunction<State>, arrays: NamedArrays = {}): Policy {
  const layout = { ...q.encoder, ...q.head };
  return qPolicy(q, {
    all: savedWeights(layout, arrays),
    rows(name, ids) {
      const [, width] = layout[name];
      const table = arrays[name].values;
      const values = new Float32Array(ids.length * width);
      for (let at = 0; at < ids.length; at++)
        values.set(table.subarray(ids[at] * width, (ids[at] + 1) * width), at * width);
      return tf.tensor2d(values, [ids.length, width]);
    },
  });
}
