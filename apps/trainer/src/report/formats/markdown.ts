import { safe } from "@socialrec/common";
import { markdownTable } from "markdown-table";
import { type Cell, captionOf, type Grid, isNumeric, nameOf, partsOf, type Report, type Section } from "../document";

/** Inline markup, HTML, maths, mentions and bare links, and what opens a list at the start of a line. */
const MARKUP = /[\\`*_[\]<>|&~$#@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?=\s|$)/gi;

function escaped(text: string): string {
  return safe(text).trim().replace(MARKUP, "\\$&");
}

function cellOf(cell: Cell): string {
  if (typeof cell === "string") return escaped(cell);
  const { value, interval } = partsOf(cell);
  const shown = cell.style === "strong" ? `**${value}**` : value;
  return `${shown}${cell.mark ? `<sup>${cell.mark}</sup>` : ""} ${interval}`.trim();
}

export function markdownGrid(section: Section, grid: Grid): string {
  const align = grid.head.map((_, column) => (isNumeric(grid, column) ? "r" : "l"));
  const body = markdownTable([grid.head.map(escaped), ...grid.rows.map((row) => row.map(cellOf))], { align });
  return `${body}\n\n${escaped(captionOf(section, grid))}\n`;
}

function sectionOf(section: Section): string[] {
  return [
    `## ${escaped(`${section.title} (${section.data})`)}`,
    ...section.paragraphs.map(escaped),
    ...section.warnings.map((warning) => `> ${escaped(warning)}`),
    ...section.parts.flatMap(({ grids, figures }) => [
      ...grids.map((grid) => markdownGrid(section, grid).trimEnd()),
      ...figures.flatMap((one) => [
        `![${escaped(one.title)}](figures/${nameOf(section, one)}.svg)`,
        escaped(captionOf(section, one)),
      ]),
    ]),
    ...(section.commands.length > 0 ? ["### Commands"] : []),
    // An indented block is code whatever it holds.
    ...section.commands.flatMap(([name, line]) => [`${escaped(name)}:`, `    ${safe(line)}`]),
  ];
}

export function markdownReport({ title, paragraphs, sections, glossary }: Report): string {
  const blocks = [
    `# ${escaped(title)}`,
    ...paragraphs.map(escaped),
    ...sections.flatMap(sectionOf),
    "## How to read this",
    glossary.map(([term, meaning]) => `- **${escaped(term)}.** ${escaped(meaning)}`).join("\n"),
  ];
  return `${blocks.join("\n\n")}\n`;
}
