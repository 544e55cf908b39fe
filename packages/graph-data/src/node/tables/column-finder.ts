import { InputError, quoted } from "../../errors";
import { flagOf, type ReadSettings } from "../../options";
import { cellAt, faultAt } from "../table";
import type { Head } from "./header";
import { compact, isMissing } from "./words";

export type ColumnOption = Extract<keyof ReadSettings, `${string}Column` | `${string}Columns`>;

export function columnOptions(settings: ReadSettings): [ColumnOption, string][] {
  return Object.entries(settings).filter(
    (entry): entry is [ColumnOption, string] => /Columns?$/.test(entry[0]) && entry[1] !== undefined,
  );
}

/** An option's value is one header, which may hold commas, or several with commas between them. */
export function namesIn(value: string): string[] {
  return [...new Set([value, ...value.split(",")].map(compact))].filter(Boolean);
}

/** The table lacks a column that its role needs. */
export class MissingColumn extends InputError {}

/** Looks up one table's columns, by option or by their usual headers, and hands each out once. */
export class ColumnFinder {
  readonly words: readonly string[];
  /** The names and positions, as `option:name`, that matched here. */
  readonly matched = new Set<string>();
  private readonly taken = new Set<number>();

  constructor(
    readonly head: Head,
    private readonly settings: ReadSettings,
  ) {
    this.words = head.header?.map(compact) ?? [];
  }

  /** Keeps the columns from being found again. */
  take(columns: readonly number[]): number[] {
    for (const column of columns) this.taken.add(column);
    return [...columns];
  }

  /**
   * The columns that an option names: none for "none", and undefined if it names nothing in this table.
   * @param byPosition whether this is the table that the option's numbers refer to
   */
  named(option: ColumnOption, byPosition: boolean): number[] | undefined {
    const value = this.settings[option];
    if (value === undefined) return undefined;
    if (value === "none") return [];
    const names = namesIn(value);
    const columns = (names.length > 1 && !this.words.includes(names[0]) ? names.slice(1) : names.slice(0, 1)).flatMap(
      (name) => {
        const position =
          byPosition && /^[1-9]\d*$/.test(name) && Number(name) <= this.head.width ? Number(name) - 1 : -1;
        const column = this.words.includes(name) ? this.words.indexOf(name) : position;
        if (column >= 0) this.matched.add(`${option}:${name}`);
        return column >= 0 ? [column] : [];
      },
    );
    return columns.length > 0 ? columns : undefined;
  }

  /** The free columns with a usual header, in groups from the best header to the worst. */
  groups(patterns: readonly RegExp[]): number[][] {
    return patterns
      .map((pattern) =>
        this.words.flatMap((word, column) => (!this.taken.has(column) && pattern.test(word) ? [column] : [])),
      )
      .filter((group) => group.length > 0);
  }

  best(patterns: readonly RegExp[]): number[] {
    return this.groups(patterns)[0] ?? [];
  }

  /** At most one column: two that are equally good are an error. */
  single(columns: readonly number[], what: string, option: ColumnOption): number[] {
    if (columns.length < 2) return this.take(columns);
    const [first, second] = columns.map((column) => this.label(column));
    throw this.fault(`both ${first} and ${second} could be the ${what}. Choose one with ${flagOf(option)}.`);
  }

  /** The first free columns that hold anything. */
  free(count: number): number[] {
    const columns: number[] = [];
    for (let column = 0; column < this.head.width && columns.length < count; column++) {
      const used = this.words[column] || this.head.sample.some((row) => cellAt(row, column) !== "");
      if (used && !this.taken.has(column)) columns.push(column);
    }
    return columns;
  }

  /** The sample's cells that hold a value. */
  values(column: number): string[] {
    return this.head.sample.map((row) => cellAt(row, column)).filter((cell) => !isMissing(cell));
  }

  /** Whether the sample has values in the column, and all of them fit. */
  all(column: number, fits: (cell: string) => boolean): boolean {
    const values = this.values(column);
    return values.length > 0 && values.every(fits);
  }

  label(column: number): string {
    return this.head.header?.[column] ? quoted(this.head.header[column]) : `column ${column + 1}`;
  }

  fault(cause: string): InputError {
    const { table, batch, firstRow, header } = this.head;
    return faultAt(table.name, batch.lineOf(header ? Math.max(0, firstRow - 1) : firstRow), cause);
  }

  missing(what: string, option: ColumnOption): MissingColumn {
    const { header, width, batch } = this.head;
    const found = header ? `among ${header.slice(0, 25).map(quoted).join(", ")}` : `in a row of ${width}`;
    let wayOut = `Name it with ${flagOf(option)}.`;
    if (batch.delimiter && (width < 2 || batch.delimiter === " "))
      wayOut += " If the cells were not told apart, use --delimiter.";
    else if (header && !batch.header && /user|item/.test(option)) wayOut += " If this row is data, use --no-header.";
    return new MissingColumn(this.fault(`no column for the ${what} was found ${found}. ${wayOut}`).message);
  }
}
