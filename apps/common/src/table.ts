import Table from "cli-table3";
import { count, figure, safe } from "./text";

type Cell = string | number;

function textOf(cell: Cell): string {
  if (typeof cell === "string") return safe(cell);
  return Number.isInteger(cell) ? count(cell) : figure(cell);
}

/** cli-table3's layout takes time quadratic in the rows, so a long table is drawn as several. */
const ROWS_PER_TABLE = 200;

/** A table for a terminal. Text is made safe; numbers are formatted and set to the right. */
export function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const drawn = new Table({ head: head.map(safe), style: { head: [], border: [], compact: true } });
  for (const row of rows.slice(0, ROWS_PER_TABLE)) {
    drawn.push(row.map((cell) => ({ content: textOf(cell), hAlign: typeof cell === "number" ? "right" : "left" })));
  }
  return rows.length > ROWS_PER_TABLE ? `${drawn}\n${table(head, rows.slice(ROWS_PER_TABLE))}` : `${drawn}`;
}
