// What a signal is. To add one, write it in signals/ and name it in signals/index.ts.
import type { Vectors } from "@socialrec/crs-policy";
import { type CompressedRows, type Parameters, type Span, type Tensor2D, tf } from "@socialrec/tensor";
import type { Learner, Reasons, Wanted } from "../../model";
import type { FactorOptions, Factors } from "../ials/factors";
import type { InteractionGraph, Profile } from "./graph";
import type { Sparse } from "./sparse";

/** A span of items for everyone, which holds only trained items or only later ones. Or each person's own trained items. */
export type Where = Span | CompressedRows;

/** A signal for one batch of people. */
export interface Reader {
  /** [people, span], for one span after another; or [1, all the people's own items]. */
  (where: Where): Tensor2D;
  /** For each person, items with values that say which deserve a look. An index gives the `k` best that are not excluded. */
  propose?(wanted: Wanted): ((row: number) => Sparse) | undefined;
}

/** What differs by both person and item. */
export interface PairValues {
  readonly of: "pair";
  /** Prepares for a batch of people, in a `tf.tidy`. */
  read(people: readonly Profile[]): Reader;
}

interface ItemValues {
  readonly of: "item";
  /** Whether the items with the greatest values are candidates for everyone. */
  readonly proposes?: boolean;
  /** By item. It may be longer than the catalogue. */
  values(): Float32Array;
  /** Called after changes, with the items that are new or whose steps, owners or attributes changed. */
  update(items: Iterable<number>): void;
}

interface PersonValues {
  readonly of: "person";
  value(person: Profile): number;
}

export type Signal = (PairValues | ItemValues | PersonValues) & Abilities;

interface Abilities {
  /** The facts behind the signal's value for one item. */
  explain?(person: Profile, item: number): Reasons;
  /** For a signal that learns. It keeps what it learns in the parameters that it was created with. */
  learner?(): Pick<Learner, "epoch">;
  /** For finding similar items or users. */
  vectors?(of: "items" | "users"): Vectors;
  refresh?(): void;
  dispose?(): void;
}

export interface SignalContext {
  readonly graph: InteractionGraph;
  readonly parameters: Parameters;
  readonly factors: FactorOptions;
  /** The factors of the signals that were created so far, by name. */
  readonly learned: Map<string, Factors>;
}

/**
 * What data may have. It has "order" if validation follows training in time, and the rest of that line only with it:
 * "dates" under one cut for everyone, "orders" of several items or else "sequences" of single ones, views and carts.
 * "worth its cost" is for a signal that would be most of a list's cost among `MANY_ITEMS`, and is kept there only
 * where related items do not take its place.
 */
export type Need =
  | "friends"
  | "directed friends"
  | "attributes"
  | "order"
  | "dates"
  | "orders"
  | "sequences"
  | "interest"
  | "worth its cost"
  | "no order";

/** From this many items on, lists are made from candidates. Below it, scoring them all costs little more. */
export const MANY_ITEMS = 20_000;

export interface SignalDefinition {
  /** Its weight before validation has a say, in logits per unit. */
  readonly weight: number;
  /** The parts of the data without which it is left out. */
  readonly needs?: Need | readonly Need[];
  /**
   * Whether more of it may never lower an item. The network could otherwise learn, from how signals happened to go together,
   * that a new sale counts against the item.
   */
  readonly rising?: boolean;
  /** An earlier signal whose tables it reads. */
  readonly uses?: string;
  create(context: SignalContext): Signal;
}

/** The most items of the history that one explanation names. */
export const ITEMS_NAMED = 5;

/** [rows, span]: the same span of each row. */
export function sideBySide(rows: readonly Float32Array[], { start, end }: Span): Float32Array {
  const cells = new Float32Array(rows.length * (end - start));
  for (const [row, values] of rows.entries()) cells.set(values.subarray(start, end), row * (end - start));
  return cells;
}

/** [1, cells], from a function that fills in one person's part. */
export function atCells(
  { offsets, indices }: CompressedRows,
  fill: (row: number, items: Int32Array, out: Float32Array) => void,
): Tensor2D {
  const cells = new Float32Array(indices.length);
  for (let row = 0; row + 1 < offsets.length; row++) {
    fill(row, indices.subarray(offsets[row], offsets[row + 1]), cells.subarray(offsets[row], offsets[row + 1]));
  }
  return tf.tensor2d(cells, [1, cells.length]);
}
