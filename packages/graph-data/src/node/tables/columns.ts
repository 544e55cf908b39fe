import { holdsInteractions, type Role } from "../table";
import type { ColumnFinder } from "./column-finder";
import { interactionColumns } from "./interaction-columns";
import type { Columns, Context } from "./meanings";
import { attributeColumns, itemColumns, linkColumns } from "./side-columns";

export function findColumns(role: Role, find: ColumnFinder, context: Context): Columns {
  return { ...columnsOf(role, find, context), twin: find.twins.map(([, twin]) => twin) };
}

function columnsOf(role: Role, find: ColumnFinder, context: Context): Columns {
  if (holdsInteractions(role)) return interactionColumns(find, context);
  if (role === "friends" || role === "follows") return linkColumns(find, context);
  if (role === "items") return itemColumns(find, context);
  return attributeColumns(find, role === "itemAttributes" ? "item" : "user", context);
}
