// The simulated user, talking to the service over HTTP by ids alone.
import { type Answer, eventById, type Goal, type Range, rangeOf, SimulatedUser } from "@socialrec/crs-policy";
import type { Outcome } from "@socialrec/eval";
import type { TrainingData } from "@socialrec/graph-data";
import type { Turn, TurnRequest } from "@socialrec/models";
import { post } from "./client";

export type TurnClient = (request: TurnRequest) => Promise<Turn>;

export function turnClient(url: string): TurnClient {
  return (turn) => post(`${url}/v1/conversation/next`, turn);
}

/** One conversation. The service is told the user and the events, and never the target. */
export async function converse(ask: TurnClient, data: TrainingData, goal: Goal, seed: number): Promise<Outcome> {
  const user = new SimulatedUser(data, goal, { wrong: 0, unsure: 0 }, seed);
  const events = user.opening.map((event) => eventById(data, event));
  const says = (id: string): Answer => user.answer(data.attributes.find(id) ?? (rangeOf(data, id) as Range));
  for (let turn = 1; ; turn++) {
    const reply = await ask({ user: data.users.ids[goal.user], events });
    if (reply.action === "stop") return { success: false };
    if (reply.action === "ask") {
      events.push({ type: "answer", attribute: reply.attribute.id, answer: says(reply.attribute.id) });
      continue;
    }
    const items = (reply.items ?? []).map(({ id }) => id);
    const position = items.indexOf(data.items.ids[goal.target]) + 1;
    if (position > 0) return { success: true, turn, position };
    if (reply.action === "recommend") events.push({ type: "reject", items });
    else {
      const options = reply.options.map(({ id }) => id);
      events.push({ type: "choose", options, picked: options.filter((id) => says(id) === "yes"), rejected: items });
    }
  }
}

/** Runs copies of a loop side by side. Each has one request open at a time, and so one connection. */
export async function inParallel(copies: number, loop: () => Promise<void>): Promise<void> {
  await Promise.all(Array.from({ length: copies }, loop));
}
