import { columnCounts, degreeOf, type Person } from "@socialrec/graph-data";
import { Arena } from "@socialrec/tensor";
import { historyOf } from "../catalogue";
import { forEachRow } from "../lists";
import type { Learned, PolicyContext } from "../policy";
import { withoutFeedback } from "../scorer";
import { BLOCK } from "./posterior";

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
  readonly owned: Int32Array;
  readonly mean: number;
  readonly spread: number;
  /** The popularity of the person's rarer items, and the length of their history. A guest's are the usual ones. */
  readonly rarity: number;
  readonly activity: number;
}

const RARE_QUANTILE = 0.15;
const QUANTILE_SAMPLE = 4096;

function layoutOf(items: number) {
  const row = [Float32Array, BLOCK * Math.ceil(items / BLOCK)] as const;
  return { scores: row, popularity: row, attributes: row, logits: row, sums: [Float64Array, 3] } as const;
}

/** Turns any model's scores into probabilities. The model is asked once per person, with no feedback. */
export class Prior {
  private readonly popularity: Float32Array;
  private readonly arena: Arena<ReturnType<typeof layoutOf>>;
  private readonly usualRarity: number;

  constructor(private readonly context: PolicyContext) {
    const { train, itemAttributes } = context.data;
    this.popularity = Float32Array.from(columnCounts(train), Math.log1p);
    this.arena = new Arena(layoutOf(this.popularity.length));
    const { scores, popularity, attributes } = this.arena.arrays;
    scores.fill(Number.NaN);
    popularity.set(this.popularity);
    attributes.set(this.popularity.map((_, item) => Math.log1p(degreeOf(itemAttributes, item))));
    this.usualRarity = this.rarityOf(train.indices) ?? 0;
  }

  /** A taste is valid only during its visit. */
  forEachTaste<Who extends Person>(people: readonly Who[], visit: (taste: Taste, person: Who) => void): void {
    const { data, scorer } = this.context;
    const score = (batch: readonly Person[]): Float32Array => scorer.scoreItems(batch.map(withoutFeedback));
    forEachRow(people, data.items.size, score, (scores, person) => visit(this.tasteOf(person, scores), person));
  }

  /** The weighted sum of each item's terms, with the weights in the order of `UNCALIBRATED`. It is valid until the next call. */
  logits({ owned, mean, spread, rarity, activity }: Taste, w: Float64Array): Float32Array {
    const { scores, popularity, attributes, logits } = this.arena.arrays;
    const mainstream = rarity - this.usualRarity;
    const [ifCold, perPopularity] = [w[4] + w[7] * mainstream, w[5] + w[8] * mainstream + w[10] * activity];
    const weights = [w[0], w[1], w[2], w[3], ifCold, perPopularity, w[6], w[9], w[11], w[13]];
    this.arena.run(
      "priorLogits",
      scores,
      popularity,
      attributes,
      logits,
      logits.length,
      mean,
      1 / spread,
      rarity,
      ...weights,
    );
    for (const item of owned) logits[item] += w[12];
    return logits.fill(Number.NEGATIVE_INFINITY, this.popularity.length).subarray(0, this.popularity.length);
  }

  /** For each person, scored once, every item's prior probability up to a common factor. */
  chancesOfAll(people: readonly Person[], weights: Float64Array): Map<Person, Float32Array> {
    const chances = new Map<Person, Float32Array>();
    this.forEachTaste([...new Set(people)], (taste, person) =>
      chances.set(person, this.softmax(taste, weights).slice()),
    );
    return chances;
  }

  /** The same for one person, valid until the next call. */
  chancesOf(person: Person, weights: Float64Array): Float32Array {
    return this.softmax(this.tasteOf(person, this.context.scorer.scoreItems([withoutFeedback(person)])), weights);
  }

  private softmax(taste: Taste, weights: Float64Array): Float32Array {
    const chances = this.logits(taste, weights);
    const floor = EVEN_ODDS / (1 + taste.owned.length) ** 2 / chances.length;
    this.arena.run("flooredExponentials", chances, this.arena.arrays.logits.length, DEEPEST, floor);
    return chances;
  }

  /** Takes in the scores that `logits` reads, and gives the moments of the finite ones that are not owned. */
  private momentsOf(given: Float32Array, owned: Int32Array): { mean: number; spread: number } {
    const { scores, sums } = this.arena.arrays;
    scores.set(given);
    for (const item of owned) scores[item] = Number.NaN;
    this.arena.run("finiteSums", scores, scores.length, sums);
    for (const item of owned) scores[item] = given[item];
    const [count, sum, squares] = sums;
    const mean = sum / Math.max(1, count);
    return { mean, spread: Math.sqrt(squares / count - mean * mean) || 1 };
  }

  private tasteOf(person: Person, scores: Float32Array): Taste {
    const { data } = this.context;
    const history = historyOf(data, person);
    const owned = Int32Array.from(new Set(history));
    const rarity = this.rarityOf(history) ?? this.usualRarity;
    const activity =
      history.length * data.train.rows > 0
        ? Math.log((history.length * data.train.rows) / (data.train.indices.length + 1))
        : 0;
    return { scores, owned, ...this.momentsOf(scores, owned), rarity, activity };
  }

  /** A low quantile of the items' popularity, from an even sample of them. */
  private rarityOf(items: Int32Array): number | undefined {
    const size = Math.min(items.length, QUANTILE_SAMPLE);
    const sample = new Float32Array(size).map((_, i) => this.popularity[items[Math.floor((i * items.length) / size)]]);
    return sample.sort().at(RARE_QUANTILE * size);
  }
}
