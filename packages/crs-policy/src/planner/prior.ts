import { columnCounts, degreeOf, type Person } from "@socialrec/graph-data";
import { Bitset } from "../bitset";
import { historyOf } from "../catalogue";
import { forEachRow } from "../lists";
import type { Learned, PolicyContext } from "../policy";
import { withoutFeedback } from "../scorer";

/**
 * The terms of an item's log prior, each with its weight before calibration. A run saves the weights by these names,
 * and one that it lacks counts as zero.
 */
export const UNCALIBRATED = {
  /** The model's score less the person's mean score: its weight is an inverse temperature. */
  score: 0,
  /** The same in standard deviations, for models whose scale differs from person to person. */
  standardScore: 1,
  /** Its part above one, since the top of a ranking often has a slope of its own. */
  highScore: 0,
  /** The standard score of an item that has no training interaction. */
  coldScore: 0,
  cold: 0,
  /** ln(1 + training interactions), and its square. */
  popularity: 0,
  squaredPopularity: 0,
  /** Cold and popularity, times how far the popularity of the person's rarer items is above that of most people's. */
  mainstreamCold: 0,
  mainstreamPopularity: 0,
  /** How far the item's popularity is above that of the person's rarer items. */
  aboveOwnPopularity: 0,
  /** Popularity times the logarithm of the length of the person's history, relative to the usual length. */
  activityPopularity: 0,
  /** ln(1 + the item's attributes). */
  attributes: 0,
  /** The person has the item already. */
  owned: 0,
  /** The model's score is not a finite number. */
  unscored: -5,
};

export const TERMS = Object.keys(UNCALIBRATED);

export function priorWeightsOf(learned?: Learned): Float64Array {
  const values: Learned["values"] = learned?.values ?? UNCALIBRATED;
  return Float64Array.from(TERMS, (term) => values[term] ?? 0);
}

/** For each term, the weights under which a weighted sum is that term alone. */
export function unitWeights(terms: number): Float64Array[] {
  return Array.from({ length: terms }, (_, term) => new Float64Array(terms).fill(1, term, term + 1));
}

/** No item is less likely than the likeliest by more than this many nats, so answers can always bring it back. */
const DEEPEST = 50;
/**
 * The weights are fitted on known users, and are too sure of a guest. So a guest may, at these odds, be after any item
 * alike. The odds fall with the square of the history's length.
 */
const EVEN_ODDS = 0.5;

/** One person's scores, with what the terms need to know about them as a whole. */
export interface Taste {
  readonly scores: Float32Array;
  readonly owned: Bitset;
  readonly mean: number;
  readonly spread: number;
  /** The popularity of the person's rarer items, and the length of their history. A guest's are the usual ones. */
  readonly rarity: number;
  readonly activity: number;
}

const RARE_QUANTILE = 0.15;
const QUANTILE_SAMPLE = 4096;

/** max(0, x) without a branch, which the processor would often guess wrongly. */
function positivePart(x: number): number {
  return (x + Math.abs(x)) / 2;
}

const STEPS_PER_NAT = 32;
const DECAYS = Float64Array.from({ length: DEEPEST * STEPS_PER_NAT + 2 }, (_, step) => Math.exp(-step / STEPS_PER_NAT));

/** e^−x for x from 0 to `DEEPEST`, within 0.02% and still falling. It is several times quicker than `Math.exp`. */
function decay(x: number): number {
  const step = (x * STEPS_PER_NAT) | 0;
  return DECAYS[step] + (x * STEPS_PER_NAT - step) * (DECAYS[step + 1] - DECAYS[step]);
}

/** Of the finite scores of items that the person does not have. */
function momentsOf(scores: Float32Array, owned: Bitset): { mean: number; spread: number } {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let item = 0; item < scores.length; item++) {
    const score = scores[item];
    if (!Number.isFinite(score) || owned.has(item)) continue;
    count++;
    sum += score;
    squares += score * score;
  }
  const mean = sum / Math.max(1, count);
  return { mean, spread: Math.sqrt(squares / count - mean * mean) || 1 };
}

/** Turns any model's scores into probabilities. The model is asked once per person, with no feedback. */
export class Prior {
  private readonly popularity: Float32Array;
  private readonly attributes: Float32Array;
  private readonly allItems: Int32Array;
  private readonly usualRarity: number;

  constructor(private readonly context: PolicyContext) {
    const { train, itemAttributes } = context.data;
    this.popularity = Float32Array.from(columnCounts(train), Math.log1p);
    this.attributes = this.popularity.map((_, item) => Math.log1p(degreeOf(itemAttributes, item)));
    this.allItems = Int32Array.from(this.popularity.keys());
    this.usualRarity = this.rarityOf(train.indices) ?? 0;
  }

  /** A taste is valid only during its visit. */
  forEachTaste<Who extends Person>(people: readonly Who[], visit: (taste: Taste, person: Who) => void): void {
    const { data, scorer } = this.context;
    const score = (batch: readonly Person[]): Float32Array => scorer.scoreItems(batch.map(withoutFeedback));
    forEachRow(people, data.items.size, score, (scores, person) => visit(this.tasteOf(person, scores), person));
  }

  /** The weighted sum of each item's terms, with the weights in the order of `UNCALIBRATED`. */
  logits({ scores, owned, mean, spread, rarity, activity }: Taste, items: Int32Array, w: Float64Array): Float32Array {
    const { popularity: popularities, attributes } = this;
    const mainstream = rarity - this.usualRarity;
    const [ifCold, perPopularity] = [w[4] + w[7] * mainstream, w[5] + w[8] * mainstream + w[10] * activity];
    const perScore = 1 / spread;
    const logits = new Float32Array(items.length);
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      const popularity = popularities[item];
      let logit = popularity * (perPopularity + w[6] * popularity) + w[9] * positivePart(popularity - rarity);
      let score = scores[item] - mean;
      if (!Number.isFinite(score)) {
        score = 0;
        logit += w[13];
      }
      const standard = score * perScore;
      logit += w[0] * score + w[1] * standard + w[2] * positivePart(standard - 1) + w[11] * attributes[item];
      if (popularity === 0) logit += ifCold + w[3] * standard;
      logits[i] = owned.has(item) ? logit + w[12] : logit;
    }
    return logits;
  }

  /** For each person, scored once, every item's prior probability up to a common factor. */
  chancesOfAll(people: readonly Person[], weights: Float64Array): Map<Person, Float32Array> {
    const chances = new Map<Person, Float32Array>();
    this.forEachTaste([...new Set(people)], (taste, person) => chances.set(person, this.chancesOf(taste, weights)));
    return chances;
  }

  private chancesOf(taste: Taste, weights: Float64Array): Float32Array {
    const chances = this.logits(taste, this.allItems, weights);
    let highest = Number.NEGATIVE_INFINITY;
    for (let item = 0; item < chances.length; item++) if (chances[item] > highest) highest = chances[item];
    let total = 0;
    for (let item = 0; item < chances.length; item++) {
      // Scores near the largest float can make the difference NaN.
      const chance = decay(Math.min(highest - chances[item] || 0, DEEPEST));
      chances[item] = chance;
      total += chance;
    }
    const floor = (EVEN_ODDS / (1 + taste.owned.size) ** 2) * (total / chances.length);
    for (let item = 0; item < chances.length; item++) chances[item] += floor;
    return chances;
  }

  private tasteOf(person: Person, scores: Float32Array): Taste {
    const { data } = this.context;
    const history = historyOf(data, person);
    const owned = Bitset.empty(scores.length);
    for (const item of history) owned.add(item);
    const rarity = this.rarityOf(history) ?? this.usualRarity;
    const activity =
      history.length * data.train.rows > 0
        ? Math.log((history.length * data.train.rows) / (data.train.indices.length + 1))
        : 0;
    return { scores, owned, ...momentsOf(scores, owned), rarity, activity };
  }

  /** A low quantile of the items' popularity, from an even sample of them. */
  private rarityOf(items: Int32Array): number | undefined {
    const size = Math.min(items.length, QUANTILE_SAMPLE);
    const sample = new Float32Array(size).map((_, i) => this.popularity[items[Math.floor((i * items.length) / size)]]);
    return sample.sort().at(RARE_QUANTILE * size);
  }
}
