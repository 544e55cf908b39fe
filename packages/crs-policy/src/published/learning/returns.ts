import { costsTurn } from "../../events";
import type { Played } from "../../simulate";

/** `other` is for any other answer and for a rejected list. A failure replaces the last action's own reward. */
export type Rewards = Readonly<Record<"yes" | "other" | "success" | "failure", number>>;

/** FPAN's rewards, which SocialCRS keeps. EAR's differ only in giving 0.99 for a success. */
const REWARDS: Rewards = { yes: 0.09, other: -0.01, success: 1, failure: -0.3 };

/** One reward for each action of a conversation. */
export function rewardsOf({ events, success }: Played, table: Rewards): number[] {
  const rewards = events
    .filter(costsTurn)
    .map((event) => (event.type === "answer" && event.answer === "yes" ? table.yes : table.other));
  if (success) rewards.push(table.success);
  else rewards.splice(-1, 1, table.failure);
  return rewards;
}

/** For each action of a conversation, the discounted sum of its reward and the later ones. */
export function returnsOf(played: Played, discount: number): number[] {
  const rewards = rewardsOf(played, REWARDS);
  for (let turn = rewards.length - 2; turn >= 0; turn--) rewards[turn] += discount * rewards[turn + 1];
  return rewards;
}

/** Each return less a baseline: the mean return from the same turn on in the other conversations of its group. */
export function advantagesOf(group: readonly (readonly number[])[]): number[][] {
  return group.map((returns) =>
    returns.map((own, turn) => {
      const others = group.filter((other) => other !== returns && turn < other.length);
      return own - others.reduce((sum, other) => sum + other[turn], 0) / Math.max(1, others.length);
    }),
  );
}
