import { safe, table } from "@socialrec/common";
import { type Cell, type Grid, partsOf, type Report, type Section } from "../document";

function cellOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  const { value, interval } = partsOf(cell);
  return [value, interval, cell.mark].filter(Boolean).join(" ");
}

function gridOf({ head, rows, note }: Grid): string {
  const cells = rows.map((row) => row.map(cellOf));
  return [table(head, cells), ...(note ? [safe(note)] : [])].join("\n");
}

function sectionOf({ title, data, paragraphs, warnings, summary, commands, summaryCommands }: Section): string {
  return [
    ...[`${title} (${data})`, ...paragraphs, ...warnings].map(safe),
    ...summary.map(gridOf),
    ...commands.slice(0, summaryCommands).map(([name, line]) => safe(`${name}: ${line}`)),
  ].join("\n");
}

export function terminalReport({ sections }: Report): string {
  return sections.map(sectionOf).join("\n\n");
}
