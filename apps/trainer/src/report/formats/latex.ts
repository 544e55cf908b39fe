import { safe } from "@socialrec/common";
import {
  type Cell,
  captionOf,
  type Grid,
  gridsOf,
  isNumeric,
  nameOf,
  partsOf,
  type Report,
  type Section,
} from "../document";

const SPELLED: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  "±": "$\\pm$",
  "−": "$-$",
  "↓": "$\\downarrow$",
  "–": "--",
};

/** A float cannot break across pages, so a longer table is set as several. */
const ROWS_PER_FLOAT = 40;

function escaped(text: string): string {
  // Braces keep a leading [ or * from being read as part of the \\ before it, and hyphens from joining into a dash.
  return safe(text).replace(/[\\^~<>|`±−↓–]|([#$%&_{}])|[[\]*]|-(?=-)/g, (character, reserved) =>
    reserved ? `\\${character}` : (SPELLED[character] ?? `{${character}}`),
  );
}

function number(text: string): string {
  return escaped(text.replace(/-(?=\d)/g, "−"));
}

function cellOf(cell: Cell): string {
  if (typeof cell === "string") return escaped(cell);
  const { value, interval } = partsOf(cell);
  return [
    cell.style === "strong" ? `\\textbf{${number(value)}}` : number(value),
    interval && `\\,{\\scriptsize ${number(interval)}}`,
    cell.mark && `\\textsuperscript{${cell.mark}}`,
  ].join("");
}

export function latexGrid(section: Section, grid: Grid): string {
  const columns = grid.head.map((_, column) => (isNumeric(grid, column) ? "c" : "l")).join("");
  const line = (cells: readonly Cell[]): string => `      ${cells.map(cellOf).join(" & ")} \\\\`;
  const lines = ["% Needs \\usepackage{booktabs,graphicx}"];
  for (let start = 0; start < grid.rows.length; start += ROWS_PER_FLOAT) {
    lines.push(
      "\\begin{table}[htbp]",
      "  \\centering\\small",
      `  \\caption{${escaped(start === 0 ? captionOf(section, grid) : `${grid.title}, continued.`)}}`,
      ...(start === 0 ? [`  \\label{tab:${nameOf(section, grid)}}`] : []),
      "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
      `    \\begin{tabular}{${columns}}`,
      "      \\toprule",
      line(grid.head),
      "      \\midrule",
      ...grid.rows.slice(start, start + ROWS_PER_FLOAT).map(line),
      "      \\bottomrule",
      "    \\end{tabular}}",
      "\\end{table}",
    );
  }
  return `${lines.join("\n")}\n`;
}

/** pdfLaTeX stops at a character that it has no glyph for. These lines make it print the code point instead. */
function fallbacksFor(text: string): string[] {
  return [...new Set(text.match(/\P{ASCII}/gu))].map((character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return `  \\ifcsname u8:\\detokenize{${character}}\\endcsname\\else\\DeclareUnicodeCharacter{${code}}{[U+${code}]}\\fi`;
  });
}

/** A document that compiles as it is, with every table. */
export function latexReport({ title, paragraphs, sections, glossary }: Report): string {
  const body = [
    `\\section*{${escaped(title)}}`,
    ...paragraphs.map(escaped),
    ...glossary.map(([term, meaning]) => `\\paragraph{${escaped(term)}.} ${escaped(meaning)}`),
    ...sections.flatMap((section) => [
      `\\clearpage\\section*{${escaped(`${section.title} (${section.data})`)}}`,
      ...[...section.paragraphs, ...section.warnings].map(escaped),
      ...gridsOf(section).map((grid) => latexGrid(section, grid)),
      ...section.commands.map(
        ([name, line]) => `\\noindent ${escaped(name)}:\n{\\raggedright\\small\\ttfamily ${escaped(line)}\\par}`,
      ),
    ]),
  ].join("\n\n");
  return [
    "\\documentclass{article}",
    "\\usepackage[margin=2cm]{geometry}",
    "\\usepackage{booktabs,graphicx,iftex}",
    "\\ifPDFTeX",
    "  \\usepackage[T1]{fontenc}",
    ...fallbacksFor(body),
    "\\fi",
    "\\setlength{\\belowcaptionskip}{6pt}",
    "\\begin{document}",
    body,
    "\\end{document}\n",
  ].join("\n");
}
