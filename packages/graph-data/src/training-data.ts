import type { Relation } from "./relation";
import type { NumberField, ValueField } from "./snapshot/fields";
import type { InteractionTable } from "./snapshot/interactions";
import type { Vocabulary } from "./vocabulary";

/** A field that can be learned from or asked about. The values of "one" and "several" are attributes. */
export type TrainingField = TrainingValueField | NumberField;

interface TrainingValueField extends Pick<ValueField, "name" | "kind"> {
  /** Of the products that have the field, the share whose variants differ in it. Absent if there are no variants. */
  readonly varyingShare?: number;
}

/**
 * Everything a model may learn from: a view of a snapshot that holds no held-out pair. A product's pairs and attributes
 * all stand under its first variant, and its other variants are empty and not available.
 */
export interface TrainingData {
  readonly users: Vocabulary;
  readonly items: Vocabulary;
  readonly attributes: Vocabulary;
  /** One per item; the id where the data gives no name. */
  readonly itemNames: readonly string[];
  /** One per attribute: its id without the field's name. */
  readonly attributeNames: readonly string[];
  /** One per item: 1 if it may be recommended. */
  readonly available: Uint8Array;
  /** users × items: the pairs to train on, in which the user has the item or showed interest in it. */
  readonly train: Relation;
  /** users × items: known but not liked, so never a positive and never recommended. */
  readonly disliked: Relation;
  /** The rows behind `train` and `disliked`, with their types, times, values and orders. */
  readonly interactions: InteractionTable;
  /** users × users: row u lists who influences u. Symmetric unless `directed`. */
  readonly friends: Relation;
  readonly directed: boolean;
  /** items × attributes: the values of all fields. */
  readonly itemAttributes: Relation;
  /** attributes × items: its transpose. */
  readonly attributeItems: Relation;
  /** Parallel to `itemAttributes.indices`: how many people gave the item the attribute. Absent if the data does not say. */
  readonly attributeCounts?: Float32Array;
  readonly fields: readonly TrainingField[];
  /** One per attribute: the first of `fields` that has it, or −1 if only users do. */
  readonly attributeFields: Int32Array;
  /** users × attributes, where the data states them. Empty otherwise. */
  readonly userAttributes: Relation;
}
