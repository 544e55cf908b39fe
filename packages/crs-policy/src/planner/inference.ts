// The attributes that an item probably has beyond those listed, from its other attributes and from its audience.
import { degreeOf, type Relation, type TrainingData } from "@socialrec/graph-data";
import { bestItems } from "../lists";

/** A relation with a number for each pair, parallel to `indices`. */
export interface Weighted extends Relation {
  readonly values: Float32Array;
}

/** What the catalogue suggests. A mention is one person giving an item one value of a field that has several. */
export interface Inference {
  /** items × attributes: the listed ones and the likeliest others, each with its expected share of the item's mentions. */
  readonly shares: Weighted;
  /** By attribute: its share of all mentions. For a field with one value, the share of the items that have it. */
  readonly base: Float64Array;
  /** By item: an attribute outside its row is expected to have this many times its base share. */
  readonly rest: Float32Array;
  /** By item: its mentions, and those of its commonest attribute. */
  readonly mentions: Float32Array;
  readonly most: Float32Array;
  /** What the rows were inferred from: the catalogue, and the profiles of its attributes and of its users. */
  readonly from: { readonly data: TrainingData; readonly related: Weighted; readonly tastes: Weighted };
}

/** Work that pauses now and then, so that a caller can let other work run. */
export type Pausing<Result> = Generator<void, Result, void>;

const ROWS_PER_PAUSE = 1024;

/** These bound the work and memory for one row: the rows that are averaged, and the attributes that a profile keeps. */
const SAMPLED = { items: 256, audience: 16, attributes: 32 };
/** An item keeps the unlisted attributes whose share is above this. There are about twenty, and cannot be more than 143. */
const LEAST_SHARE = 0.007;
/** The weight of the base shares, beside at most 1 each for related attributes and the audience. */
const BASE_WEIGHT = 0.15;
/** An item with no value in a field of one value may have any that this share of the items have. */
const COMMON_VALUE = 0.03;

/** Whether an item has at most one of the attribute's field, as with a brand. Such a value is a fact, not an opinion. */
export function isExclusive({ fields, attributeFields }: TrainingData, attribute: number): boolean {
  return fields[attributeFields[attribute]]?.kind === "one";
}

/** Visits the places of a row, or of an even sample of it, and returns how many it visited. */
export function sampleRow({ offsets }: Relation, row: number, most: number, visit: (at: number) => void): number {
  const size = offsets[row + 1] - offsets[row];
  const taken = Math.min(size, most);
  for (let i = 0; i < taken; i++) visit(offsets[row] + Math.floor((i * size) / taken));
  return taken;
}

/** Builds a weighted relation row by row, from sums of other relations' rows. */
export class RowBuilder {
  /** By column: the current row's sum. */
  readonly sums: Float64Array;
  private readonly touched: Int32Array;
  private size = 0;
  private readonly offsets = [0];
  private indices = new Int32Array(1024);
  private values = new Float32Array(1024);
  private length = 0;

  constructor(private readonly columns: number) {
    this.sums = new Float64Array(columns);
    this.touched = new Int32Array(columns + 1);
  }

  /** Adds a row of positive values, times a positive factor. */
  add({ offsets, indices, values }: Weighted, row: number, factor: number): void {
    const { sums, touched } = this;
    let { size } = this;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      // Written without a branch, which the processor would often guess wrongly.
      const column = indices[at];
      touched[size] = column;
      size += Number(sums[column] === 0);
      sums[column] += factor * values[at];
    }
    this.size = size;
  }

  /** The columns of the current row with the largest sums. */
  best(count: number): number[] {
    const best = bestItems(this.touched.subarray(0, this.size), this.sums, count, 0);
    return best.filter((column) => this.sums[column] > 0);
  }

  /** Writes the columns whose sums are above `least` into `columns`, and returns how many there are. */
  above(least: number, columns: Int32Array): number {
    const { sums, touched } = this;
    let count = 0;
    for (let i = 0; i < this.size; i++) if (sums[touched[i]] > least) columns[count++] = touched[i];
    return count;
  }

  push(column: number, value: number): void {
    if (this.length === this.indices.length) {
      const { indices, values } = this;
      this.indices = new Int32Array(2 * this.length);
      this.values = new Float32Array(2 * this.length);
      this.indices.set(indices);
      this.values.set(values);
    }
    this.indices[this.length] = column;
    this.values[this.length++] = value;
  }

  /** Ends the row whose columns were pushed, in ascending order, and clears the sums. */
  endRow(): void {
    this.offsets.push(this.length);
    while (this.size > 0) this.sums[this.touched[--this.size]] = 0;
  }

  finish(): Weighted {
    const { columns, offsets, length } = this;
    const [indices, values] = [this.indices.slice(0, length), this.values.slice(0, length)];
    return { rows: offsets.length - 1, columns, offsets: Int32Array.from(offsets), indices, values };
  }
}

/** For each row of `owners`, the largest shares among the mentions of its items. */
function* profilesOf(owners: Relation, own: Weighted, weights: Float32Array, withoutSelf: boolean): Pausing<Weighted> {
  const rows = new RowBuilder(own.columns);
  for (let row = 0; row < owners.rows; row++) {
    if (row % ROWS_PER_PAUSE === 0) yield;
    let total = 0;
    sampleRow(owners, row, SAMPLED.items, (at) => {
      const item = owners.indices[at];
      if (weights[item] > 0) rows.add(own, item, weights[item]);
      total += weights[item];
    });
    if (withoutSelf) {
      total -= rows.sums[row];
      rows.sums[row] = 0;
    }
    for (const column of Int32Array.from(rows.best(SAMPLED.attributes)).sort())
      rows.push(column, rows.sums[column] / total);
    rows.endRow();
  }
  return rows.finish();
}

/** Each item's own mentions, as shares. */
function mentionsOf(data: TrainingData): Omit<Inference, "rest" | "from"> {
  const { items, attributes, attributeCounts, attributeItems } = data;
  const { offsets, indices } = data.itemAttributes;
  const exclusive = Uint8Array.from(attributes.ids, (_, attribute) => Number(isExclusive(data, attribute)));
  const countAt = (at: number): number => (exclusive[indices[at]] ? 0 : Math.max(1, attributeCounts?.[at] ?? 1));
  const [mentions, most] = [new Float32Array(items.size), new Float32Array(items.size)];
  const counts = new Float64Array(attributes.size).fill(0.5);
  let total = attributes.size / 2;
  const rows = new RowBuilder(attributes.size);
  for (let item = 0; item < items.size; item++) {
    for (let at = offsets[item]; at < offsets[item + 1]; at++) {
      mentions[item] += countAt(at);
      most[item] = Math.max(most[item], countAt(at));
      counts[indices[at]] += countAt(at);
    }
    for (let at = offsets[item]; at < offsets[item + 1]; at++) {
      if (countAt(at) > 0) rows.push(indices[at], countAt(at) / mentions[item]);
    }
    total += mentions[item];
    rows.endRow();
  }
  const products = Math.max(1, offsets.filter((start, item) => start < offsets[item + 1]).length);
  const base = counts.map((count, one) => (exclusive[one] ? degreeOf(attributeItems, one) / products : count / total));
  return { shares: rows.finish(), base, mentions, most };
}

/** Whether the item has the same attributes and counts in both. */
function isUnchanged(before: TrainingData, now: TrainingData, item: number): boolean {
  const [was, is] = [before.itemAttributes, now.itemAttributes];
  if (item >= was.rows || degreeOf(was, item) !== degreeOf(is, item)) return false;
  for (let from = was.offsets[item], at = is.offsets[item]; at < is.offsets[item + 1]; from++, at++) {
    if (was.indices[from] !== is.indices[at]) return false;
    if ((before.attributeCounts?.[from] ?? 1) !== (now.attributeCounts?.[at] ?? 1)) return false;
  }
  return true;
}

/**
 * An item's expected shares are a weighted mean of three: the shares among other items with its attributes, those among
 * the items of the people who have it, and the base shares.
 * @param audiences items × users
 * @param trained the inference from before live changes. Its profiles stand, and so do the rows of unchanged items.
 */
export function* inferAttributes(data: TrainingData, audiences: Relation, trained?: Inference): Pausing<Inference> {
  const { itemAttributes: listed, attributeFields, attributeCounts } = data;
  const { shares: own, base, mentions, most } = mentionsOf(data);
  const reliable = mentions.map((count) => count / (count + 3));
  const related = trained?.from.related ?? (yield* profilesOf(data.attributeItems, own, reliable, true));
  const tastes = trained?.from.tastes ?? (yield* profilesOf(data.train, own, reliable, false));
  const exclusive = Uint8Array.from(base, (_, attribute) => Number(isExclusive(data, attribute)));
  const common = [...base.keys()].filter((attribute) => exclusive[attribute] && base[attribute] > COMMON_VALUE);
  const lastItemIn = new Int32Array(data.fields.length).fill(-1);
  const kept = new Int32Array(listed.columns);
  const rest = new Float32Array(listed.rows);
  const rows = new RowBuilder(listed.columns);
  for (let item = 0; item < listed.rows; item++) {
    if (item % ROWS_PER_PAUSE === 0) yield;
    if (trained && isUnchanged(trained.from.data, data, item)) {
      const { offsets, indices, values } = trained.shares;
      for (let at = offsets[item]; at < offsets[item + 1]; at++) rows.push(indices[at], values[at]);
      rest[item] = trained.rest[item];
      rows.endRow();
      continue;
    }
    const [start, end] = [listed.offsets[item], listed.offsets[item + 1]];
    const countAt = (at: number): number => Math.max(1, attributeCounts?.[at] ?? 1);
    let count = 0;
    for (let at = start; at < end; at++) count += countAt(at);
    for (let at = start; at < end && listed.indices[at] < related.rows; at++) {
      rows.add(related, listed.indices[at], countAt(at) / (count + 1));
    }
    const people = Math.min(SAMPLED.audience, degreeOf(audiences, item));
    sampleRow(audiences, item, people, (at) => rows.add(tastes, audiences.indices[at], 1 / (people + 1)));
    const weight = count / (count + 1) + people / (people + 1) + BASE_WEIGHT;

    const least = LEAST_SHARE * weight;
    let size = rows.above(least, kept);
    for (let at = start; at < end; at++) {
      lastItemIn[attributeFields[listed.indices[at]]] = item;
      if (rows.sums[listed.indices[at]] <= least) kept[size++] = listed.indices[at];
    }
    for (const attribute of common) if (lastItemIn[attributeFields[attribute]] !== item) kept[size++] = attribute;
    let shareLeft = 1;
    let baseLeft = 1;
    for (const attribute of kept.subarray(0, size).sort()) {
      const share = (rows.sums[attribute] + BASE_WEIGHT * base[attribute]) / weight;
      rows.push(attribute, exclusive[attribute] ? base[attribute] : share);
      if (exclusive[attribute]) continue;
      shareLeft -= share;
      baseLeft -= base[attribute];
    }
    rest[item] = Math.min(1, Math.max(BASE_WEIGHT / weight, shareLeft / Math.max(baseLeft, 1e-6)));
    rows.endRow();
  }
  return { shares: rows.finish(), base, rest, mentions, most, from: { data, related, tastes } };
}
