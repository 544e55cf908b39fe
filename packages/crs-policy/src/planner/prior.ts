import { columnCounts, degreeOf, type Person } from "@socialrec/graph-data";
import { Bitset } from "../bitset";
import { historyOf } from "../catalogue";
import { forEachRow } from "../lists";
import type { PolicyContext } from "../policy";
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

/** No item is less likely than the likeliest by more than this many nats, so answers can always bring it back. */
const DEEPEST = 50;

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
  private readonly usualRarity: number;

  constructor(private readonly context: PolicyContext) {
    const { train, itemAttributes } = context.data;
    this.popularity = Float32Array.from(columnCounts(train), Math.log1p);
    this.attributes = this.popularity.map((_, item) => Math.log1p(degreeOf(itemAttributes, item)));
    this.usualRarity = this.rarityOf(train.indices) ?? 0;
  }

  forEachTaste<Who extends Person>(people: readonly Who[], visit: (taste: Taste, person: Who) => void): void {
    const { data, scorer } = this.context;
    const score = (batch: readonly Person[]): Float32Array => scorer.scoreItems(batch.map(withoutFeedback));
    forEachRow(people, data.items.size, score, (scores, person) => visit(this.tasteOf(person, scores.slice()), person));
  }

  /** Writes an item's terms from `at` on, in the order of `UNCALIBRATED`. */
  writeTerms(
    { scores, owned, mean, spread, rarity, activity }: Taste,
    item: number,
    terms: Float32Array,
    at: number,
  ): void {
    const scored = Number.isFinite(scores[item]);
    const score = scored ? scores[item] - mean : 0;
    const standard = score / spread;
    const popularity = this.popularity[item];
    terms[at] = score;
    terms[at + 1] = standard;
    terms[at + 2] = Math.max(0, standard - 1);
    terms[at + 3] = popularity === 0 ? standard : 0;
    terms[at + 4] = popularity === 0 ? 1 : 0;
    terms[at + 5] = popularity;
    terms[at + 6] = popularity * popularity;
    terms[at + 7] = popularity === 0 ? rarity - this.usualRarity : 0;
    terms[at + 8] = popularity * (rarity - this.usualRarity);
    terms[at + 9] = Math.max(0, popularity - rarity);
    terms[at + 10] = popularity * activity;
    terms[at + 11] = this.attributes[item];
    terms[at + 12] = owned.has(item) ? 1 : 0;
    terms[at + 13] = scored ? 0 : 1;
  }

  /** The items' prior probabilities, up to a common factor. */
  chancesOf(taste: Taste, items: Int32Array, weights: Float64Array): Float64Array {
    const terms = new Float32Array(TERMS.length);
    const chances = new Float64Array(items.length);
    let highest = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < items.length; i++) {
      this.writeTerms(taste, items[i], terms, 0);
      let logit = 0;
      for (let term = 0; term < terms.length; term++) logit += terms[term] * weights[term];
      chances[i] = logit;
      if (logit > highest) highest = logit;
    }
    for (let i = 0; i < items.length; i++) chances[i] = Math.exp(Math.max(chances[i] - highest, -DEEPEST));
    return chances;
  }

  private tasteOf(person: Person, scores: Float32Array): Taste {
    const { data } = this.context;
    const history = historyOf(data, person);
    const owned = Bitset.empty(scores.length);
    for (const item of history) owned.add(item);
    const rarity = this.rarityOf(history) ?? this.usualRarity;
    const activity =
      history.length > 0 ? Math.log((history.length * data.train.rows) / (data.train.indices.length + 1)) : 0;
    return { scores, owned, ...momentsOf(scores, owned), rarity, activity };
  }

  /** A low quantile of the items' popularity, from an even sample of them. */
  private rarityOf(items: Int32Array): number | undefined {
    const size = Math.min(items.length, QUANTILE_SAMPLE);
    const sample = new Float32Array(size).map((_, i) => this.popularity[items[Math.floor((i * items.length) / size)]]);
    return sample.sort().at(RARE_QUANTILE * size);
  }
}
