import { InputError, quoted } from "../../errors";
import { flagOf, type ReadSettings } from "../../options";
import { cellAt, faultAt } from "../table";
import { type ColumnOption, type Head, namesIn } from "./header";
import { type Platform, platformOf } from "./platforms";
import { compact, isMissing } from "./words";

/** A nested key without the list or envelope that holds it: `items.item_id` is `item_id`, and `items.id` is too. */
function unnested(header: string): string {
  return header
    .replace(/^(?:properties|ecommerce|events)\./i, "")
    .replace(/^(?:items|products)\.(?=(?:id|name|title)$)/i, "item ")
    .replace(/^line_?items\.(?=(?:id|name|title)$)/i, "lineitem ")
    .replace(/^variants\.(?=(?:id|name|title)$)/i, "variant ")
    .replace(/^(?:items|products|line_?items|variants)\./i, "");
}

/** The table lacks a column that its role needs. */
export class MissingColumn extends InputError {}

/** Looks up one table's columns, by option or by their usual headers, and hands each out once. */
export class ColumnFinder {
  /** The compact headers, with a platform's own replaced by the usual ones. */
  readonly words: readonly string[];
  readonly platform?: Platform;
  /** Nested keys that repeat an earlier column, whose empty cells they fill: `products.sku` beside `sku`. */
  readonly twins: readonly (readonly [column: number, twin: number])[];
  private readonly written: readonly string[];
  /** The names and positions, as `option:name`, that matched here. */
  readonly matched = new Set<string>();
  private readonly taken = new Set<number>();

  constructor(
    readonly head: Head,
    readonly settings: ReadSettings,
  ) {
    const { header = [] } = head;
    this.written = header.map(compact);
    const plain = header.map((name) => compact(unnested(name)));
    this.platform = platformOf(plain);
    const own = new Map(Object.entries(this.platform?.headers ?? {}));
    const words = plain.map((word) => own.get(word) ?? word);
    this.twins = words.flatMap((word, twin) => {
      const column = words.indexOf(word);
      const nested = [column, twin].some((at) => plain[at] !== this.written[at]);
      return word !== "" && column < twin && nested ? [[column, twin] as const] : [];
    });
    for (const [, twin] of this.twins) words[twin] = "";
    this.words = words;
    for (const row of head.sample) this.fillFromTwins(row);
  }

  fillFromTwins(row: string[]): void {
    for (const [column, twin] of this.twins) row[column] ||= row[twin];
  }

  /** A cell as a compact word, with the platform's own code replaced by the usual word. Numbers stay as written. */
  code(column: number, cell: string): string {
    const word = /^-?[\d.,]+$/.test(cell) ? cell : compact(cell);
    const codes = this.platform?.codes?.[this.words[column]];
    return codes && Object.hasOwn(codes, word) ? codes[word] : word;
  }

  /** The name of the field that a column holds: its header in lower case, or the usual header that it stands for. */
  fieldName(column: number): string {
    const header = unnested(this.head.header?.[column] ?? "");
    const word = this.words[column];
    if (word && word !== compact(header)) return word.replace(/^item/, "");
    const name = header.replace(
      /:(?:token|float)(?:_seq)?$|:(?:number|date|text|values)$| \(product\.metafields.*|^\$+|^(?:product|item)\./g,
      "",
    );
    return name.toLowerCase() || `column ${column + 1}`;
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
    const columns = (names.length > 1 && !this.written.includes(names[0]) ? names.slice(1) : names.slice(0, 1)).flatMap(
      (name) => {
        const position =
          byPosition && /^[1-9]\d*$/.test(name) && Number(name) <= this.head.width ? Number(name) - 1 : -1;
        const column = this.written.includes(name) ? this.written.indexOf(name) : position;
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

  /** Takes every free column with one of these headers, best first. */
  takeAll(patterns: readonly RegExp[]): number[] {
    return this.take([...new Set(this.groups(patterns).flat())]);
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
      const used = this.written[column] || this.head.sample.some((row) => cellAt(row, column) !== "");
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

  /** Whether more than half of the sample's values in the column fit. */
  most(column: number, fits: (cell: string) => boolean): boolean {
    const values = this.values(column);
    return 2 * values.filter(fits).length > values.length;
  }

  /**
   * Above zero if the column keeps its value for each value of `key`, as a product's title does. Below zero if it does
   * not, like a review's title. Zero if no key repeats.
   */
  constancy(key: number, column: number): number {
    const seen = new Map<string, string>();
    let balance = 0;
    for (const row of this.head.sample) {
      if (cellAt(row, key) === "" || cellAt(row, column) === "") continue;
      const earlier = seen.get(cellAt(row, key));
      if (earlier !== undefined) balance += earlier === cellAt(row, column) ? 1 : -3;
      seen.set(cellAt(row, key), cellAt(row, column));
    }
    return balance;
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
