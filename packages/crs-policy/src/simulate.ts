import { type HeldOut, pairRows, Random, rowOf, type TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import { Conversation } from "./conversation";
import type { ConversationEvent } from "./events";
import { rowsPerCall } from "./lists";
import { nextActions } from "./next";
import type { Policy } from "./policy";
import { type Protocol, pickOptions, protocolOf } from "./protocol";
import { type Goal, SimulatedUser } from "./simulated-user";

/** How a conversation ended: with a list that holds the target, or without one. Turns and positions count from 1. */
export type Ending =
  | { readonly success: true; readonly turn: number; readonly position: number; readonly list: readonly number[] }
  | { readonly success: false };

/** A finished conversation. It is an `Outcome` of `@socialrec/eval`. */
export type Played = Goal & Ending & { readonly events: readonly ConversationEvent[] };

export interface SimulationOptions extends Partial<Protocol> {
  readonly seed?: number;
  /** Plays a seeded sample of this many pairs. A smaller sample is part of a larger one. */
  readonly limit?: number;
  /** Conversations played side by side, so that the model scores them together. It changes no result. */
  readonly batchSize?: number;
  progress?(stage: string, done: number, total: number): Promise<void> | void;
}

const sizesSchema = z.object({
  seed: z.int().default(0),
  limit: z.int().min(1).optional(),
  batchSize: z.int().min(1).optional(),
});

/** What to play: held-out pairs, or goals that may hold real people's answers. */
export type Goals = HeldOut | readonly Goal[];

/** The goals, or a seeded sample of them, in their order. That of held-out pairs is by user. */
export function goalsOf(source: Goals, seed: number, limit: number = Number.POSITIVE_INFINITY): Goal[] {
  const sample = (size: number): Int32Array => new Random(seed, "sample").permutation(size).slice(0, limit).sort();
  if (!("pairs" in source)) return Array.from(sample(source.length), (at) => source[at]);
  const users = pairRows(source.pairs);
  return Array.from(sample(users.length), (pair) => ({ user: users[pair], target: source.pairs.indices[pair] }));
}

/** Plays conversations in lockstep. The policy is handed the conversations, and the targets stay with the users. */
export function play(
  data: TrainingData,
  policy: Policy,
  goals: readonly Goal[],
  protocol: Protocol,
  seed: number,
): Played[] {
  const played = new Array<Played>(goals.length);
  let open = goals.map((goal, index) => {
    const user = new SimulatedUser(data, goal, protocol, seed);
    // A real person meets a live conversation, which hides what they have.
    const deny = goal.says && rowOf(data.train, goal.user);
    return {
      index,
      user,
      conversation: new Conversation(data, { ...protocol, seed, person: goal.user, deny }, user.opening),
    };
  });
  while (open.length > 0) {
    const actions = nextActions(
      policy,
      open.map(({ conversation }) => conversation),
    );
    open = open.filter(({ index, user, conversation }, i) => {
      const action = actions[i];
      const { events } = conversation;
      const list = ("items" in action && action.items?.slice(0, protocol.k)) || [];
      const position = list.indexOf(user.goal.target) + 1;
      if (position > 0) {
        played[index] = { ...user.goal, events, success: true, turn: conversation.turnsUsed + 1, position, list };
      } else if (action.action === "stop") {
        played[index] = { ...user.goal, events, success: false };
      } else conversation.apply(user.replyTo(action, list));
      return played[index] === undefined;
    });
  }
  return played;
}

/** The usual batch runs a model at full speed. The first and last are smaller, so that threads start and end together. */
const BATCH = { usual: 256, least: 32, shareOfRest: 1 / 4 };

function batchesOf(
  data: TrainingData,
  policy: Policy,
  goals: readonly Goal[],
  options: SimulationOptions,
): (() => Played[])[] {
  const protocol = protocolOf(options);
  const { seed, batchSize } = pickOptions("simulate", sizesSchema, options);
  const most = Math.min(BATCH.usual, rowsPerCall(data.items.size + data.attributes.size));
  const batches: (() => Played[])[] = [];
  for (let start = 0; start < goals.length; ) {
    const tapered = Math.max(BATCH.least, Math.min(start, Math.floor(BATCH.shareOfRest * (goals.length - start))));
    const batch = goals.slice(start, start + (batchSize ?? Math.min(most, tapered)));
    batches.push(() => play(data, policy, batch, protocol, seed));
    start += batch.length;
  }
  return batches;
}

/** Like `play`, for any number of goals: it works in batches of bounded memory and reports after each. */
export async function playAll(
  data: TrainingData,
  policy: Policy,
  goals: readonly Goal[],
  options: SimulationOptions,
): Promise<Played[]> {
  const played: Played[] = [];
  for (const batch of batchesOf(data, policy, goals, options)) {
    for (const one of batch()) played.push(one);
    await options.progress?.("conversations", played.length, goals.length);
  }
  return played;
}

function goalsFor(goals: Goals, options: SimulationOptions): Goal[] {
  const { seed, limit } = pickOptions("simulate", sizesSchema, options);
  return goalsOf(goals, seed, limit);
}

/** Plays one conversation for each held-out pair or goal against a simulated user. */
export async function simulate(
  data: TrainingData,
  policy: Policy,
  goals: Goals,
  options: SimulationOptions = {},
): Promise<Played[]> {
  return playAll(data, policy, goalsFor(goals, options), options);
}

/** The work of `simulate` as batches, each played when it is called. They may be played in any order, on any thread. */
export function simulationBatches(
  data: TrainingData,
  policy: Policy,
  goals: Goals,
  options: Omit<SimulationOptions, "progress"> = {},
): (() => Played[])[] {
  return batchesOf(data, policy, goalsFor(goals, options), options);
}
