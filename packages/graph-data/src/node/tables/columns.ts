import { holdsInteractions, type Role } from "../table";
import type { ColumnFinder } from "./column-finder";
import { interactionColumns } from "./interaction-columns";
import { attributeColumns, itemColumns, linkColumns } from "./side-columns";

export type Meaning =
  | "user"
  | "item"
  | "friend"
  | "time"
  | "rating"
  | "quantity"
  | "returned"
  | "undone"
  | "part"
  | "name"
  | "attributes"
  | "available"
  | "withdrawn"
  | "strength"
  | "value"
  | "status"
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
  /** Another part of the split is a list of items for each user. */
  readonly lists: boolean;
  /** The file's name leaves no doubt about its role, so its columns may be taken by position. */
  readonly certain: boolean;
}

export function findColumns(role: Role, find: ColumnFinder, context: Context): Columns {
  if (holdsInteractions(role)) return interactionColumns(find, context);
  if (role === "friends" || role === "follows") return linkColumns(find, context);
  if (role === "items") return itemColumns(find, context);
  return attributeColumns(find, role === "itemAttributes" ? "item" : "user", context);
}
