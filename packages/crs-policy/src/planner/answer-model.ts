// The chance that a loose answerer, who speaks from their own idea of an item, says yes to an attribute of it.
import { pairIndex, type TrainingData } from "@socialrec/graph-data";
import { type Inference, isExclusive, RowBuilder, type Weighted } from "./inference";

/**
 * The terms of the log odds of a yes, each with its weight before any log is learned from. A pair of an item and an
 * attribute has the terms of one of the three groups. "Share" and "base" are those of `Inference`.
 */
export const ANSWER_WEIGHTS = {
  /** Not listed: a constant, ln(share), ln(base), ln(1 + the item's mentions), and whether the field has no counts. */
  unlisted: 0.4,
  unlistedShare: 1.3,
  unlistedBase: -0.5,
  unlistedMentions: -0.25,
  unlistedUncounted: -1,
  /** Listed with a count: a constant, ln(1 + count), √(count / (1 + the item's highest count)), and as above. */
  counted: 1.5,
  countedCount: 2.4,
  countedOfMost: 1.75,
  countedShare: 0.75,
  countedBase: -0.2,
  countedMentions: -0.95,
  /** Listed in a field without counts: a constant, and ln(1 + the item's mentions). */
  uncounted: 3.5,
  uncountedMentions: -1,
};

export const ANSWER_TERMS = Object.keys(ANSWER_WEIGHTS);

/** The chances of a yes to a fact, such as a brand or a range of prices, that is true and that is not. */
export const FACT = { fits: 0.97, other: 0.004 };
/** Of the attributes that a person would say yes to, they name an item's commonest about 1 + this times as often as a rare one. */
const SALIENCE = 1;
/** No answer is certain. The bounds also keep a product of many chances within the range of a double. */
const CHANCE = { least: 1e-5, most: 0.98, mostInBackground: 0.3 };
/**
 * An unlisted attribute gets a place in the table if it has this chance. In a field without counts, where few people
 * are loose, it also needs this many times its background, or a common attribute would have a place for every item.
 */
const NOTABLE = { chance: 0.01, backgrounds: 4 };
/** Items' parts of the background's log odds are rounded to this step, so that a few levels stand for all items. */
const LEVEL_STEP = 0.25;
/** What the catalogue suggests of one pair weighs as much as this many logged answers about it. */
const PRIOR_ANSWERS = 2;

/** What logs have taught. */
export interface AnswerFit {
  /** In the order of `ANSWER_TERMS`. */
  readonly weights: Float64Array;
  /** By attribute: a term of its own. Attributes that were added since have none. */
  readonly biases?: Float32Array;
  /** Rows of four, ascending: an item, an attribute, the yeses to it of people who were after the item, and their answers. */
  readonly heard?: Float32Array;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The terms of pairs, apart from any weights. */
export class AnswerTerms {
  /** By attribute: whether it is a fact, and whether its field says how many people gave it. */
  readonly exclusive: Uint8Array;
  readonly counted: Uint8Array;
  private readonly logBase: Float64Array;
  private readonly logMentions: Float32Array;

  constructor(
    readonly data: TrainingData,
    readonly inference: Inference,
  ) {
    const { attributeFields, attributeCounts, itemAttributes } = data;
    const fields = new Set<number>();
    attributeCounts?.forEach((count, at) => {
      if (count > 1) fields.add(attributeFields[itemAttributes.indices[at]]);
    });
    this.counted = Uint8Array.from(attributeFields, (field) => Number(fields.has(field)));
    this.exclusive = this.counted.map((_, attribute) => Number(isExclusive(data, attribute)));
    this.logBase = inference.base.map(Math.log);
    this.logMentions = inference.mentions.map(Math.log1p);
  }

  /** The attribute's expected share of the item's mentions. */
  shareOf(item: number, attribute: number): number {
    const { shares, rest, base } = this.inference;
    const at = pairIndex(shares, item, attribute);
    return at >= 0 ? shares.values[at] : rest[item] * base[attribute];
  }

  /** A listed pair's count, over 1 + its item's highest. It is 0 in a field without counts. */
  ofMost(item: number, listedAt: number): number {
    if (!this.counted[this.data.itemAttributes.indices[listedAt]]) return 0;
    return Math.max(1, this.data.attributeCounts?.[listedAt] ?? 1) / (1 + this.inference.most[item]);
  }

  /**
   * The weighted sum of a pair's terms.
   * @param listedAt the pair's place in the data's `itemAttributes`, or −1
   */
  logOdds(w: Float64Array, item: number, attribute: number, share: number, listedAt: number): number {
    const [base, mentions] = [this.logBase[attribute], this.logMentions[item]];
    const counted = this.counted[attribute];
    if (listedAt < 0) return w[0] + w[1] * Math.log(share) + w[2] * base + w[3] * mentions + w[4] * (1 - counted);
    if (!counted) return w[11] + w[12] * mentions;
    const count = Math.max(1, this.data.attributeCounts?.[listedAt] ?? 1);
    const own = w[6] * Math.log1p(count) + w[7] * Math.sqrt(this.ofMost(item, listedAt));
    return w[5] + own + w[8] * Math.log(share) + w[9] * base + w[10] * mentions;
  }

  /** An unlisted pair outside `shares` has log odds that are the sum of these two. */
  itemPart(w: Float64Array, item: number): number {
    return w[1] * Math.log(this.inference.rest[item]) + w[3] * this.logMentions[item];
  }

  attributePart(w: Float64Array, attribute: number): number {
    return w[0] + (w[1] + w[2]) * this.logBase[attribute] + w[4] * (1 - this.counted[attribute]);
  }
}

function transposed({ rows, columns, offsets, indices, values }: Weighted): Weighted {
  const starts = new Int32Array(columns + 1);
  for (let at = 0; at < indices.length; at++) starts[indices[at] + 1]++;
  for (let column = 0; column < columns; column++) starts[column + 1] += starts[column];
  const result = { indices: new Int32Array(indices.length), values: new Float32Array(indices.length) };
  for (let row = 0, ends = starts.slice(); row < rows; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      result.indices[ends[indices[at]]] = row;
      result.values[ends[indices[at]]++] = values[at];
    }
  }
  return { rows: columns, columns: rows, offsets: starts, ...result };
}

/**
 * A chance for every pair of an item and an attribute. Listed and notable pairs are kept in a sparse table. All others
 * have a background chance, which depends only on the attribute and the item's level.
 */
export class AnswerModel {
  /** items × attributes, and its transpose. */
  readonly byItem: Weighted;
  readonly byAttribute: Weighted;
  /** Parallel to `byItem.indices`: 1 where the catalogue lists the pair. */
  readonly listed: Uint8Array;
  /** By item. */
  readonly levels: Uint8Array;
  readonly levelCount: number;
  /** Parallel to `byAttribute.indices`: the chance of a yes, times how readily it comes to mind. */
  readonly wantWeights: Float32Array;
  /** By item: 1 / (1 + the weights of all its attributes). The chance of a want is this times the attribute's weight. */
  readonly wantShares: Float64Array;
  private readonly levelOdds: Float64Array;
  private readonly attributeOdds: Float64Array;
  private readonly exclusive: Uint8Array;

  constructor(terms: AnswerTerms, { weights, biases, heard = new Float32Array(0) }: AnswerFit) {
    const { itemAttributes } = terms.data;
    const { shares, base } = terms.inference;
    const parts = new Float32Array(shares.rows).map((_, item) => terms.itemPart(weights, item));
    const highest = parts.reduce((most, part) => Math.max(most, part), Number.NEGATIVE_INFINITY);
    this.levels = Uint8Array.from(parts, (part) => Math.min(255, Math.round((highest - part) / LEVEL_STEP)));
    this.levelCount = 1 + this.levels.reduce((most, level) => Math.max(most, level), 0);
    this.levelOdds = new Float64Array(this.levelCount).map((_, level) => Math.exp(highest - level * LEVEL_STEP));
    this.attributeOdds = base.map((_, one) => Math.exp(terms.attributePart(weights, one) + (biases?.[one] ?? 0)));
    this.exclusive = terms.exclusive;
    const backgroundYeses = this.levelOdds.map((_, level) =>
      base.reduce((sum, _, one) => sum + (this.exclusive[one] ? 0 : this.background(level, one)), 0),
    );

    this.wantShares = new Float64Array(shares.rows);
    const rows = new RowBuilder(shares.columns);
    const listed = new Uint8Array(shares.indices.length + heard.length / 4);
    const wantWeights = new Float32Array(listed.length);
    for (let item = 0, at = 0, listedAt = 0, heardAt = 0, size = 0; item < shares.rows; item++) {
      let yeses = backgroundYeses[this.levels[item]];
      // The inferred row holds the listed one, and is merged with the logged one. All three ascend.
      while (at < shares.offsets[item + 1] || heard[heardAt] === item) {
        const inferred = at < shares.offsets[item + 1] ? shares.indices[at] : shares.columns;
        const attribute = heard[heardAt] === item ? Math.min(inferred, heard[heardAt + 1]) : inferred;
        const isListed = listedAt < itemAttributes.offsets[item + 1] && itemAttributes.indices[listedAt] === attribute;
        const background = this.background(this.levels[item], attribute);
        let chance = background;
        if (attribute === inferred) {
          const share = shares.values[at++];
          if (this.exclusive[attribute]) chance = isListed ? FACT.fits : share;
          else
            chance = sigmoid(
              terms.logOdds(weights, item, attribute, share, isListed ? listedAt : -1) + (biases?.[attribute] ?? 0),
            );
        }
        if (heard[heardAt] === item && heard[heardAt + 1] === attribute) {
          chance = (PRIOR_ANSWERS * chance + heard[heardAt + 2]) / (PRIOR_ANSWERS + heard[heardAt + 3]);
          heardAt += 4;
        }
        const salience = isListed ? terms.ofMost(item, listedAt++) : 0;
        const notable =
          NOTABLE.chance +
          (terms.counted[attribute] || this.exclusive[attribute] ? 0 : NOTABLE.backgrounds * background);
        if (!isListed && chance < notable) continue;
        chance = Math.min(CHANCE.most, Math.max(CHANCE.least, chance));
        rows.push(attribute, chance);
        wantWeights[size] = chance * (1 + SALIENCE * salience);
        yeses += wantWeights[size] - background;
        listed[size++] = Number(isListed);
      }
      rows.endRow();
      this.wantShares[item] = 1 / (1 + Math.max(0, yeses));
    }
    this.byItem = rows.finish();
    this.byAttribute = transposed(this.byItem);
    this.wantWeights = terms.counted.includes(1)
      ? transposed({ ...this.byItem, values: wantWeights }).values
      : this.byAttribute.values;
    this.listed = listed.slice(0, this.byItem.indices.length);
  }

  /** The chance for a pair outside the table. */
  background(level: number, attribute: number): number {
    if (this.exclusive[attribute]) return FACT.other;
    const odds = this.levelOdds[level] * this.attributeOdds[attribute];
    return Math.min(CHANCE.mostInBackground, CHANCE.least + odds / (1 + odds));
  }

  chanceOf(item: number, attribute: number): number {
    const at = pairIndex(this.byItem, item, attribute);
    return at >= 0 ? this.byItem.values[at] : this.background(this.levels[item], attribute);
  }
}
