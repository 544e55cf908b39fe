import { type CsvCell, toCsv } from "@socialrec/graph-data";
import type { Cell, Grid } from "../document";

const EXTRAS = ["low", "high", "mark"] as const;

function fieldOf(cell: Cell, field: "value" | (typeof EXTRAS)[number]): CsvCell {
  if (typeof cell === "string") return field === "value" ? cell : undefined;
  return Number.isNaN(cell[field]) ? undefined : cell[field];
}

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** Numbers keep all their digits. The ends of an interval and a mark get columns of their own. */
export function csvGrid({ head, rows, commands = [] }: Grid): string {
  const columns = head.flatMap((name, at) => [
    { name, at, field: "value" as const },
    ...EXTRAS.filter((field) => rows.some((row) => fieldOf(row[at], field) !== undefined)).map((field) => ({
      name: `${name} ${field}`,
      at,
      field,
    })),
  ]);
  const lines = [
    columns.map(({ name }) => name),
    ...rows.map((row) => columns.map(({ at, field }) => fieldOf(row[at], field))),
  ];
  const last = commands.some(Boolean) ? ["Command", ...commands] : [];
  return BYTE_ORDER_MARK + toCsv(lines.map((line, at) => [...line, ...last.slice(at, at + 1)]));
}
