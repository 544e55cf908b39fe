// Bayes' rule over the items and, jointly, over the kind of person who is answering.
import { rowOf, type TrainingData } from "@socialrec/graph-data";
import { Arena, topK } from "@socialrec/tensor";
import type { Bitset } from "../bitset";
import type { Range } from "../events";
import { bestItems } from "../lists";
import { valuesOf } from "../options";
import { type AnswerModel, FACT } from "./answer-model";
import { MOST, type Statement } from "./evidence";

/** How common the planner takes each kind of person to be before they have said anything. */
export interface Kinds {
  /** Those who answer from their own idea of the item. The others are literal: they answer as the catalogue does. */
  readonly looseShare: number;
  /** Of the literal ones, those who hardly ever slip. */
  readonly carefulShare: number;
}

/** Items whose masses are summed up together, so that a search can pass over them at once. A word of a `Bitset` holds as many. */
export const BLOCK = 32;

const CAREFUL_WRONG = 0.001;
/** The error rate of a literal person who is not careful has this beta distribution, whose mean is 0.12. */
const ERROR_RATE = { wrong: 4, right: 30 };
/** Someone who has been unsure is this much less likely to be careful. */
const CAREFUL_IF_UNSURE = 0.05;
/** The chance that a literal person wants something that the item lacks. They then name attributes as often as items have them. */
const MISTAKEN_WANT = 0.01;
/** The chance that a wrong answer is given again when the question is repeated. */
export const PERSISTENCE = 0.5;
/** The chance of a yes to a range for an item that has no value. */
const UNKNOWN_IN_RANGE = 0.2;
/** It keeps the product over many wants within the range of a double. */
const LEAST_PREVALENCE = 1e-3;
/** No item's likelihood underflows to zero, however many answers it contradicts. */
const LEAST_LIKELIHOOD = 1e-250;

/** For each number of a literal person's answers that are wrong: the chance of the answers, that the person is careful, and that the next is wrong. */
function errorTables(carefulShare: number, answers: number): Record<"likelihood" | "careful" | "wrong", Float64Array> {
  const [likelihood, careful, wrong] = [0, 1, 2].map(() => new Float64Array(answers + 1));
  const [a, b] = [ERROR_RATE.wrong, ERROR_RATE.right];
  let ifCareful = carefulShare * (1 - CAREFUL_WRONG) ** answers;
  let ifNot = 1 - carefulShare;
  for (let n = 0; n < answers; n++) ifNot *= (b + n) / (a + b + n);
  for (let m = 0; m <= answers; m++) {
    likelihood[m] = ifCareful + ifNot + LEAST_LIKELIHOOD;
    careful[m] = ifCareful / likelihood[m];
    wrong[m] = CAREFUL_WRONG + (ifNot / likelihood[m]) * ((a + m) / (a + b + answers) - CAREFUL_WRONG);
    ifCareful *= CAREFUL_WRONG / (1 - CAREFUL_WRONG);
    ifNot *= (a + m) / (b + answers - m - 1);
  }
  return { likelihood, careful, wrong };
}

/** The chance of a loose yes to a range, for an item with this value. */
export function chanceInRange(value: number, { from, to }: Range): number {
  if (Number.isNaN(value)) return UNKNOWN_IN_RANGE;
  return value >= from && value < to ? FACT.fits : FACT.other;
}

/** The arrays that the kernels read and write. Those by item are padded to whole blocks. */
function layoutOf(blocks: number, levels: number) {
  const size = BLOCK * blocks;
  return {
    masses: [Float64Array, size],
    sums: [Float64Array, blocks],
    peaks: [Float64Array, blocks],
    open: [Int32Array, blocks],
    prior: [Float32Array, size],
    loose: [Float64Array, size],
    levels: [Uint8Array, size],
    levelFactors: [Float64Array, levels],
    ratios: [Float64Array, levels],
    literal: [Float64Array, size],
    contradictions: [Int16Array, size],
    likelihood: [Float64Array, MOST.yes + MOST.no + 1],
    /** One attribute's items, and their chances of a yes. */
    row: [Int32Array, size],
    rowValues: [Float32Array, size],
  } as const;
}

/**
 * What the planner believes after some statements. One object serves one conversation after another, so that a turn
 * allocates nothing of the catalogue's size.
 */
export class Posterior {
  /** By item: its probability, up to the factor `total`, and 0 if it is not on offer. */
  readonly masses: Float64Array;
  total = 0;
  /** By block: the sum of its masses, and the highest. */
  readonly sums: Float64Array;
  readonly peaks: Float64Array;
  private readonly arena: Arena<ReturnType<typeof layoutOf>>;
  /** By item: the loose likelihood, less a factor for its level. */
  private readonly loose: Float64Array;
  private readonly levelFactors: Float64Array;
  /** By item: the answers that it contradicts, and what wants and repeated answers add to the literal likelihood. */
  private readonly contradictions: Int16Array;
  private readonly literal: Float64Array;
  private errors = errorTables(1, 0);
  /** Every item starts with this many contradictions, and loses one for each yes that it has. */
  private yeses = 0;
  private literalFactor = 1;
  /** By item. A literal person opens with any one of its attributes. */
  private readonly inverseDegrees: Float64Array;

  /**
   * @param data with spellings merged
   * @param spelled the same before merging
   */
  constructor(
    private readonly data: TrainingData,
    private readonly spelled: TrainingData,
    private readonly model: AnswerModel,
  ) {
    const { rows, offsets } = data.itemAttributes;
    this.arena = new Arena(layoutOf(Math.ceil(rows / BLOCK), model.levelCount));
    const { arrays } = this.arena;
    arrays.levels.set(model.levels);
    this.masses = arrays.masses.subarray(0, rows);
    this.sums = arrays.sums;
    this.peaks = arrays.peaks;
    this.loose = arrays.loose.subarray(0, rows);
    this.literal = arrays.literal.subarray(0, rows);
    this.contradictions = arrays.contradictions.subarray(0, rows);
    this.levelFactors = arrays.levelFactors;
    this.inverseDegrees = new Float64Array(rows).map((_, item) => 1 / Math.max(1, offsets[item + 1] - offsets[item]));
  }

  /** Takes in the statements, in place of any before. */
  hear(statements: readonly Statement[], { looseShare, carefulShare }: Kinds): void {
    if (statements.some(({ wanted }) => wanted)) {
      this.loose.set(this.model.wantShares);
      this.literal.set(this.inverseDegrees);
    } else {
      this.loose.fill(1);
      this.literal.fill(1);
    }
    this.contradictions.fill(0);
    this.levelFactors.fill(looseShare);
    this.literalFactor = 1 - looseShare;
    this.yeses = 0;
    let answers = 0;
    for (const statement of statements) {
      const { option, answer, wanted } = statement;
      if (answer === "unsure") continue;
      if (!wanted) answers++;
      if (typeof option === "number") this.hearLoose(option, answer === "yes", wanted);
      this.hearLiteral(
        typeof option === "number" ? this.holdersOf(statement) : this.hearRange(option, answer === "yes"),
        statement,
      );
    }
    const hesitant = statements.some(({ answer }) => answer === "unsure");
    this.errors = errorTables(carefulShare * (hesitant ? CAREFUL_IF_UNSURE : 1), answers);
  }

  /** Multiplies the likelihood by the prior, which is above zero for these items. */
  weigh(items: Bitset, chances: Float32Array): void {
    const { open, prior, literal, contradictions, likelihood, loose, levels, levelFactors } = this.arena.arrays;
    open.set(items.words);
    prior.set(chances);
    likelihood.set(this.errors.likelihood);
    const ifLiteral = [literal, contradictions, likelihood.subarray(this.yeses)];
    const inputs = [open, prior, ...ifLiteral, loose, levels, levelFactors];
    const outputs = [this.masses, this.sums, this.peaks];
    this.total = this.arena.run(
      "posteriorMasses",
      ...inputs,
      ...outputs,
      open.length,
      this.literalFactor,
      LEAST_LIKELIHOOD,
    );
  }

  /** The items on offer that have at least this mass, ascending. */
  itemsFrom(least: number): number[] {
    const { masses, peaks } = this;
    const bar = Math.max(least, Number.MIN_VALUE);
    const items: number[] = [];
    for (let block = 0; block < peaks.length; block++) {
      if (peaks[block] < bar) continue;
      for (let item = BLOCK * block, end = Math.min(masses.length, item + BLOCK); item < end; item++) {
        if (masses[item] >= bar) items.push(item);
      }
    }
    return items;
  }

  /** The items with the most mass, likeliest first. Equal ones are ordered by a hash with the key. */
  likeliest(count: number, key: number): number[] {
    // None of them is below the highest masses of as many blocks.
    const least = this.peaks[topK(this.peaks, count)[count - 1]] ?? 0;
    return bestItems(this.itemsFrom(least), this.masses, count, key);
  }

  /** The chance that the person is loose, if they are after this item. */
  looseChance(item: number): number {
    const loose = this.loose[item] * this.levelFactors[this.model.levels[item]];
    const literal =
      this.literal[item] * this.literalFactor * this.errors.likelihood[this.yeses + this.contradictions[item]];
    return loose / (loose + literal + LEAST_LIKELIHOOD);
  }

  /** The chance that a literal person is careful, if they are after this item. */
  carefulChance(item: number): number {
    return this.errors.careful[this.yeses + this.contradictions[item]];
  }

  /** The chance that a literal person's next answer is wrong, if they are after this item. */
  wrongChance(item: number): number {
    return this.errors.wrong[this.yeses + this.contradictions[item]];
  }

  /** A yes holds for every spelling. A literal no does not, since the item may be listed under another. */
  private holdersOf({ option, spelling, answer }: Statement): Int32Array {
    if (answer === "yes") return rowOf(this.data.attributeItems, option as number);
    return rowOf(this.spelled.attributeItems, spelling as number);
  }

  private hearLiteral(holders: Int32Array, { answer, wanted, again }: Statement): void {
    const { contradictions, literal } = this;
    const yes = answer === "yes";
    if (yes && !wanted) this.yeses++;
    const ifContradicted =
      (wanted ? MISTAKEN_WANT * Math.max(LEAST_PREVALENCE, holders.length / literal.length) : 1) *
      (again === "same" ? PERSISTENCE : 1);
    if (yes) this.literalFactor *= ifContradicted;
    const change = wanted ? 0 : yes ? -1 : 1;
    const { row } = this.arena.arrays;
    row.set(holders);
    this.arena.run(
      "hearLiteral",
      row,
      holders.length,
      contradictions,
      change,
      literal,
      yes ? 1 / ifContradicted : ifContradicted,
    );
  }

  /** Every item gets its level's background chance, and those in the table the ratio of their own to that. */
  private hearLoose(attribute: number, yes: boolean, wanted: boolean): void {
    const { loose, model } = this;
    const { levels, ratios, row, rowValues } = this.arena.arrays;
    const start = yes ? 0 : 1;
    const slope = yes ? 1 : -1;
    for (let level = 0; level < model.levelCount; level++) {
      const chance = start + slope * model.background(level, attribute);
      this.levelFactors[level] *= chance;
      ratios[level] = 1 / chance;
    }
    const { offsets, indices } = model.byAttribute;
    const values = wanted ? model.wantWeights : model.byAttribute.values;
    const [first, end] = [offsets[attribute], offsets[attribute + 1]];
    row.set(indices.subarray(first, end));
    rowValues.set(values.subarray(first, end));
    this.arena.run("hearLoose", row, rowValues, end - first, loose, levels, ratios, start, slope);
  }

  /** Weighs a loose answer about a range, and returns the items in it. */
  private hearRange(range: Range, yes: boolean): Int32Array {
    const { loose } = this;
    const values = valuesOf(this.data, range.field) ?? [];
    const holders = new Int32Array(values.length);
    let size = 0;
    for (let item = 0; item < values.length; item++) {
      const chance = chanceInRange(values[item], range);
      loose[item] *= yes ? chance : 1 - chance;
      if (chance === FACT.fits) holders[size++] = item;
    }
    return holders.subarray(0, size);
  }
}
