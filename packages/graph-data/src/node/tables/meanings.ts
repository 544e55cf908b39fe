// What columns can mean, and the plan for reading one table.
import type { Role } from "../table";
import type { ColumnFinder } from "./column-finder";

/** The ids of `attributes` are their values, and those of a `field` are `field:value`. */
export const FIELD_MEANINGS = [
  "attributes",
  "field",
  "number",
  "date",
  "text",
  "image",
  "link",
  "option",
  "assignments",
] as const;
export type FieldMeaning = (typeof FIELD_MEANINGS)[number];

export const AVAILABILITY_MEANINGS = [
  "available",
  "perhapsAvailable",
  "visibility",
  "withdrawn",
  "stock",
  "inStock",
  "tracked",
  "backorders",
] as const;
export type AvailabilityMeaning = (typeof AVAILABILITY_MEANINGS)[number];

/** What a column can mean. `HEADERS` in words.ts explains the less obvious ones. */
export type Meaning =
  | "user"
  /** Tells people apart where the user's cell does not. */
  | "otherUser"
  | "session"
  | "item"
  /** Another name or id of the item. */
  | "otherItem"
  | "friend"
  | "order"
  | "event"
  | "eventFlag"
  | "eventValue"
  | "storedValue"
  | "time"
  /** The time of day, beside a date. */
  | "clock"
  | "position"
  | "rating"
  | "quantity"
  | "amount"
  | "returned"
  | "undone"
  /** The money that was paid back, and then the order's total. */
  | "refund"
  | "orderStatus"
  | "lineStatus"
  | "part"
  | "name"
  | FieldMeaning
  | "group"
  | "parent"
  | "variations"
  | "storeView"
  | AvailabilityMeaning
  | "strength"
  | "value"
  | "count"
  | "fieldName"
  | "bare"
  | "status"
  | "twin"
  /** The user's items, in this column and all that follow. */
  | "items";

/** The columns of each meaning. A side table's key lists every candidate, best first: its values decide. */
export type Columns = Partial<Record<Meaning, number[]>>;

/** What the other tables say about this one. */
export interface Context {
  /** Compact headers under which other tables have item ids. */
  readonly itemWords: readonly string[];
  /** Whether another table holds the items' names, and their attributes. */
  readonly hasNames: boolean;
  readonly hasAttributes: boolean;
  /** The names of the fields that other tables hold. */
  readonly fields: readonly string[];
  /** Another part of the split is a list of items for each user. */
  readonly lists: boolean;
  /** The file's name leaves no doubt about its role, so its columns may be taken by position. */
  readonly certain: boolean;
}

/** How one table will be read. */
export interface Plan {
  readonly role: Role;
  readonly find: ColumnFinder;
  readonly context: Context;
  readonly columns: Columns;
}

export function fieldColumns({ columns }: Pick<Plan, "columns">): number[] {
  return FIELD_MEANINGS.flatMap((meaning) => columns[meaning] ?? []);
}
