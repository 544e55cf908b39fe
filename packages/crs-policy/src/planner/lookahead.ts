import { entropy } from "../entropy";
import { RECOMMEND } from "../lists";
import { Belief } from "./belief";

/** What stays the same throughout one search. */
export interface Stakes {
  readonly k: number;
  /** The chances that a yes or no is wrong, and that an answer is unsure. */
  readonly wrong: number;
  readonly unsure: number;
  /** Turns that a failure costs beyond those it used. */
  readonly failureCost: number;
}

/** Turns that a search plays out at the most, however many are left. */
const HORIZON = 20;

const RULE = {
  /** A list is worth as much as a question if its chance of a hit is this many times the question's nats. */
  hitPerNat: 0.4,
  /** A question of I nats widens each of T later lists by about the share I, so it repays its turn when I · T is above about one. */
  natTurns: 1,
  /** The mass to which entries that contradict an answer are pooled, in mean entries of the root. */
  grain: 0.5,
  /** Branches with less than this share of a grain only list, which bounds the size of the search. */
  leastBranch: 0.125,
};

/**
 * Prices each possible next action by playing the rest of the conversation out, over every answer, under a rule of thumb.
 * Every cost is in expected turns, times the mass of the belief that it is for.
 */
export class Lookahead {
  /** The belief to plan from. Fill it, then call `decide`. */
  readonly root: Belief;
  /** One for each depth. */
  private readonly beliefs: Belief[];
  private readonly grain: number;

  constructor(entries: number) {
    this.beliefs = Array.from({ length: HORIZON + 1 }, () => new Belief(entries));
    this.root = this.beliefs[0];
    this.grain = RULE.grain / entries;
  }

  /** Which of the first `questions` of the shortlist to ask, or `RECOMMEND`. */
  decide(questions: number, turnsLeft: number, stakes: Stakes): number {
    const turns = Math.min(HORIZON, turnsLeft);
    let decision = RECOMMEND;
    let least = this.listCost(0, turns, stakes);
    for (let question = 0; question < questions && turns > 1; question++) {
      const cost = this.questionCost(0, question, turns, stakes);
      if (cost >= least) continue;
      least = cost;
      decision = question;
    }
    return decision;
  }

  /** The rule of thumb: ask the least sure question if it tells enough for the turns left and a list is unlikely to hit. */
  private cost(depth: number, turns: number, stakes: Stakes): number {
    const { k, wrong, unsure } = stakes;
    const belief = this.beliefs[depth];
    if (belief.size === 0) return 0;
    const hit = belief.massOfBest(k) / belief.mass;
    if (hit < RULE.hitPerNat * Math.LN2 && turns > 2 && belief.mass > RULE.leastBranch * this.grain) {
      const { question, share } = belief.leastSure();
      const nats = (1 - unsure) * (entropy(share * (1 - wrong) + (1 - share) * wrong) - entropy(wrong));
      if (hit < RULE.hitPerNat * nats && nats * (turns - 1) > RULE.natTurns)
        return this.questionCost(depth, question, turns, stakes);
    }
    return this.listCost(depth, turns, stakes);
  }

  private listCost(depth: number, turns: number, stakes: Stakes): number {
    const { mass } = this.beliefs[depth];
    const missed = this.beliefs[depth + 1].afterList(this.beliefs[depth], stakes.k).mass;
    if (turns > 1) return mass + this.cost(depth + 1, turns - 1, stakes);
    // A fraction of a turn is the chance of getting one more.
    return turns * (mass + stakes.failureCost * missed) + (1 - turns) * stakes.failureCost * mass;
  }

  /** An unsure answer is taken to be followed by a question as good, so a yes or no takes a little more than one turn. */
  private questionCost(depth: number, question: number, turns: number, stakes: Stakes): number {
    const spent = Math.min(turns, 1 / (1 - stakes.unsure));
    const belief = this.beliefs[depth];
    let cost = spent * belief.mass;
    for (let yes = 0; yes < 2; yes++) {
      this.beliefs[depth + 1].afterAnswer(belief, question, yes === 1, stakes.wrong, this.grain);
      cost += this.cost(depth + 1, turns - spent, stakes);
    }
    return cost;
  }
}
