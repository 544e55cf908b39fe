// A report before it has a format. Every string here is plain text, which each format escapes in its own way.
import { figure } from "@socialrec/common";
import type { Chart } from "./charts/chart";

export interface Quantity {
  readonly value: number;
  readonly decimals: number;
  /** Its 95% interval. */
  readonly low?: number;
  readonly high?: number;
  /** A difference: it shows its sign. */
  readonly signed?: boolean;
  /** Shows both ends of the interval even where a ± would do. */
  readonly ends?: boolean;
  /** Shown in place of the value, except in CSV. */
  readonly text?: string;
  /** A superscript. */
  readonly mark?: string;
  readonly style?: "strong" | "muted";
}

export type Cell = string | Quantity;

interface Captioned {
  /** Unique in its section, and part of a file's name. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
}

export interface Grid extends Captioned {
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The column that names a row, if it is not the first. */
  readonly nameColumn?: number;
  /** For each row. A CSV has no caption, so it gets them as a column. */
  readonly commands?: readonly (string | undefined)[];
}

export interface Figure extends Captioned {
  readonly chart: Chart;
}

/** Tables and figures that belong together. One with a title is folded away in the page. */
export interface Part {
  readonly title?: string;
  readonly grids: readonly Grid[];
  readonly figures: readonly Figure[];
}

export interface Section {
  /** Unique in the report. */
  readonly id: string;
  readonly title: string;
  /** The name of its data set. */
  readonly data: string;
  readonly paragraphs: readonly string[];
  /** What a reader must not miss, such as trials that failed. */
  readonly warnings: readonly string[];
  readonly parts: readonly Part[];
  /** The command lines that give its figures again, each with what it gives. */
  readonly commands: readonly (readonly [name: string, line: string])[];
  /** What the terminal shows. */
  readonly summary: readonly Grid[];
  /** How many of the commands the terminal shows, if not all. */
  readonly summaryCommands?: number;
}

export interface Report {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly sections: readonly Section[];
  /** How to read it. */
  readonly glossary: readonly (readonly [term: string, meaning: string])[];
}

/** A user's note: a blank line ends a paragraph, and any other line end is a space. */
export function paragraphsIn(note = ""): string[] {
  return note.split(/\n\s*\n/).flatMap((lines) => lines.trim().replace(/\s*\n\s*/g, " ") || []);
}

/** The name of a table's or figure's files and anchor. */
export function nameOf(section: Section, { id }: Captioned): string {
  return `${section.id}_${id}`.replace(/[^\w-]/g, "-");
}

/** A caption that can stand alone in a paper. */
export function captionOf(section: Section, { title, note }: Captioned): string {
  return [`${section.title} (${section.data}).`, `${title}.`, note].filter(Boolean).join(" ");
}

export function gridsOf({ parts }: Section): Grid[] {
  return parts.flatMap(({ grids }) => grids);
}

export function isNumeric({ rows }: Grid, column: number): boolean {
  return rows.some((row) => typeof row[column] !== "string");
}

function signedFigure(value: number, decimals: number): string {
  return `${value > 0 ? "+" : ""}${figure(value, decimals)}`;
}

/** A quantity's value and its interval as text. An interval that reaches equally far to both sides is a ±. */
export function partsOf(quantity: Quantity): { value: string; interval: string } {
  const { value, low = Number.NaN, high = Number.NaN, decimals, signed, text } = quantity;
  const format = signed ? signedFigure : figure;
  const shown = text ?? format(value, decimals);
  if (!Number.isFinite(high - low)) return { value: shown, interval: "" };
  const [below, above] = [value - low, high - value].map((margin) => figure(margin, decimals));
  const ends = `[${format(low, decimals)}, ${format(high, decimals)}]`;
  return { value: shown, interval: below === above && !quantity.ends ? `±${above}` : ends };
}
