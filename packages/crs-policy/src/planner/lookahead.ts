// Whether to ask or to list, by the expected turns of simple plans for the rest of the conversation.
import type { Belief } from "./belief";

export interface Stakes {
  readonly k: number;
  readonly choices: number;
  readonly turnsLeft: number;
  /** Turns that a failure costs beyond those it used. */
  readonly failureCost: number;
  /** From 0 to 1: how far the answer model rests on logs and not on its defaults. */
  readonly logged: number;
}

/** The most turns that a plan covers, and the most questions in it. */
const HORIZON = { turns: 20, questions: 8 };
/** Each further question is taken to tell this share of what the one before it did. */
const DECAY = 0.85;
/**
 * The answer model takes a loose person's answers as independent, and so overrates what a question tells by this share.
 * Once it is fitted to logs, a yes-or-no question needs less of a discount. One with options needs the same.
 */
const LOOSE_DISCOUNT = { usual: 0.4, loggedYesOrNo: 0.2 };

/**
 * Options that tell a literal person's items little apart are the last that do, which the plans cannot see. So a list goes
 * first if its chance of a hit is above this for each nat, over the root of the number of options.
 */
const HIT_PER_NAT = 0.5;

/** For a rank, the chance that the item is among that many likeliest ones. */
function chanceWithin({ masses, counts }: Belief): (rank: number) => number {
  const ranks = new Float64Array(masses.length + 1);
  const chances = new Float64Array(masses.length + 1);
  for (let j = 0; j < masses.length; j++) {
    ranks[j + 1] = ranks[j] + counts[j];
    chances[j + 1] = chances[j] + masses[j];
  }
  return (rank) => {
    let low = 0;
    let high = masses.length;
    if (rank >= ranks[high]) return 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (ranks[middle] <= rank) low = middle;
      else high = middle;
    }
    return chances[low] + (masses[low] * (rank - ranks[low])) / counts[low];
  };
}

/**
 * An answer worth I nats rules out all but about e^−I of the items ahead of the right one, so every later list reaches
 * e^I times as far down today's ranking. A plan is no list or one, then some questions, then lists to the end.
 * @param nats what the best question tells
 * @returns whether the plan with the fewest expected turns starts with a question
 */
export function shouldAsk(belief: Belief, nats: number, stakes: Stakes): boolean {
  const { k, choices, turnsLeft, failureCost, logged } = stakes;
  const within = chanceWithin(belief);
  const turns = Math.min(HORIZON.turns, turnsLeft);
  let loose = 0;
  for (let j = 0; j < belief.masses.length; j++) loose += belief.masses[j] * belief.loose[j];
  const { usual, loggedYesOrNo } = LOOSE_DISCOUNT;
  const discount = choices > 1 ? usual : usual + logged * (loggedYesOrNo - usual);
  const worth = nats * (1 - discount * loose);
  if (choices > 1 && (1 - loose) * within(k) > (HIT_PER_NAT / Math.sqrt(choices)) * nats) return false;
  let least = Number.POSITIVE_INFINITY;
  const costOf = (lists: number, questions: number): number => {
    let rank = 0;
    let reach = k;
    let gain = worth;
    let unfound = 1;
    let cost = 0;
    for (let turn = 0; turn < turns && unfound > 0 && cost <= least; turn++) {
      cost += unfound;
      if (turn >= lists && turn < lists + questions) {
        reach *= Math.exp(gain);
        gain *= DECAY;
      } else {
        rank += reach;
        unfound = 1 - within(rank);
      }
    }
    // A plan is given up once it costs more than an earlier one, since only the cheapest counts.
    least = Math.min(least, cost + failureCost * unfound);
    return cost + failureCost * unfound;
  };
  let asking = Number.POSITIVE_INFINITY;
  let listing = costOf(0, 0);
  for (let questions = 1; questions < turns && questions <= HORIZON.questions; questions++) {
    asking = Math.min(asking, costOf(0, questions));
    listing = Math.min(listing, costOf(1, questions));
  }
  return asking < listing;
}
