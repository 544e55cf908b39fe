import type { Played } from "../simulate";

/** FPAN's rewards, which SocialCRS keeps. Running out of turns replaces the last action's own reward. */
const REWARDS = { yes: 0.09, other: -0.01, success: 1, failure: -0.3 };

/** For each action of a conversation, the discounted sum of its reward and the later ones. */
export function returnsOf({ events, success }: Played, discount: number): number[] {
  const rewards = events
    .filter((event) => event.type !== "want")
    .map((event) => (event.type === "answer" && event.answer === "yes" ? REWARDS.yes : REWARDS.other));
  if (success) rewards.push(REWARDS.success);
  else rewards.splice(-1, 1, REWARDS.failure);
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
