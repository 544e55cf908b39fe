// Several files or sheets with the same columns, read as one table.
import { InputError, quoted } from "../../errors";
import { BATCH_ROWS, type Batch, EmptyTable, type Table, widthOf } from "../table";
import { type Head, headOf } from "../tables/header";
import { RowLoop } from "../tables/row-loop";
import { compact } from "../tables/words";

/** How to find a table's header. */
export interface HeaderRule {
  /** The compact headers that options name. */
  readonly named: readonly string[];
  /** Whether there is a header row, if an option says. */
  readonly stated?: boolean;
}

/** A table's data rows alone, without its title, comments and footer. The header, if any, stands outside them. */
export async function* bodyOf(table: Table, rule: HeaderRule, unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
  let start: { head: Head; loop: RowLoop } | undefined;
  for await (const batch of table.batches(unused)) {
    if (batch.header) {
      yield batch;
      continue;
    }
    if (!start && batch.rows.every((row) => widthOf(row) === 0)) continue;
    const head = start?.head ?? headOf(table, batch, rule.named, rule.stated);
    start ??= { head, loop: new RowLoop(head, head.header ? Math.min(2, head.width) : 1, !head.header) };
    const { loop } = start;
    const rows: string[][] = [];
    const lines: number[] = [];
    loop.run(batch, batch === head.batch ? head.firstRow : 0, (row) => {
      rows.push(row as string[]);
      lines.push(loop.line);
      return undefined;
    });
    yield { ...batch, rows, lineOf: (row) => lines[row] ?? batch.lineOf(0), header: head.header };
  }
  const dropped = start?.loop.finish() ?? [];
  if (start && dropped.length > 0) yield { ...start.head.batch, rows: [], header: start.head.header, dropped };
}

/** The same batches, with the first few made one if they are too small to judge a table by. */
export async function* withLargeStart(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  let start: Batch[] | undefined = [];
  let size = 0;
  for await (const batch of batches) {
    if (!start) yield batch;
    else {
      start.push(batch);
      size += batch.rows.length;
      if (size < BATCH_ROWS) continue;
      yield merged(start);
      start = undefined;
    }
  }
  if (start?.length) yield merged(start);
}

function merged(batches: readonly Batch[]): Batch {
  const places = batches.flatMap((batch) => batch.rows.map((_, row) => ({ batch, row })));
  const placeOf = (row: number): { batch: Batch; row: number } => places[row] ?? { batch: batches[0], row: 0 };
  return {
    ...batches[0],
    header: batches[batches.length - 1].header,
    rows: batches.flatMap(({ rows }) => rows),
    dropped: batches.flatMap(({ dropped = [] }) => dropped),
    lineOf: (row) => placeOf(row).batch.lineOf(placeOf(row).row),
    fileOf: (row) => placeOf(row).batch.fileOf?.(placeOf(row).row) ?? "",
  };
}

export interface Part {
  open(): Promise<Table>;
  /** The columns that its folders state, as in `country=NL/date=2024-05-31`. */
  readonly partition?: readonly (readonly [header: string, value: string])[];
}

/** Headers as they are matched between parts. One that occurs again is numbered. */
function keysOf(header: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return header.map(compact).map((word) => `${word} ${seen.set(word, (seen.get(word) ?? 0) + 1).get(word)}`);
}

/** Lays the rows of every part out under one header, which grows if a later part has more columns. */
class SharedColumns {
  private readonly columns = new Map<string, number>();
  private header: string[] = [];
  private first?: { readonly file: string; readonly header?: readonly string[]; readonly width: number };

  align(batch: Batch, file: string, partition: NonNullable<Part["partition"]>): Batch {
    const width = batch.header?.length ?? batch.rows[0].length;
    this.first ??= { file, header: batch.header, width };
    // A large file that was cut in pieces has its header only in the first.
    const own = batch.header ?? (width === this.first.width ? this.first.header : undefined);
    if (!own || !this.first.header) {
      if (own || this.first.header) throw this.mismatch(file, "only one of them has a header");
      return { ...batch, fileOf: () => file };
    }
    const keys = keysOf(own);
    if (!batch.format.startsWith("JSON")) this.refuseRenamed(file, own, this.first.header);
    const added = partition.filter(([name]) => !keys.includes(keysOf([name])[0]));
    const names = [...own, ...added.map(([name]) => name)];
    const places = keysOf(names).map((key, column) => {
      if (!this.columns.has(key)) this.header = [...this.header, names[column]];
      return this.columns.get(key) ?? this.columns.set(key, this.columns.size).size - 1;
    });
    const { header } = this;
    if (added.length === 0 && places.every((place, column) => place === column))
      return { ...batch, header, fileOf: () => file };
    const blank = header.map(() => "");
    for (const [at, [, value]] of added.entries()) blank[places[own.length + at]] = value;
    const rows = batch.rows.map((row) => {
      if (widthOf(row) === 0) return [];
      const cells = blank.slice();
      for (let column = 0; column < own.length; column++) cells[places[column]] = row[column] ?? "";
      return cells;
    });
    return { ...batch, header, rows, fileOf: () => file };
  }

  /** A column may be added or left out. If each part has one that the other lacks, it may be one under two names. */
  private refuseRenamed(file: string, own: readonly string[], first: readonly string[]): void {
    const lacking = (header: readonly string[], other: readonly string[]): string | undefined => {
      const words = new Set(other.map(compact));
      return header.find((name) => compact(name) !== "" && !words.has(compact(name)));
    };
    const [theirs, ours] = [lacking(first, own), lacking(own, first)];
    if (theirs && ours) throw this.mismatch(file, `one has ${quoted(theirs)} and the other ${quoted(ours)}`);
  }

  private mismatch(file: string, cause: string): InputError {
    return new InputError(
      `${this.first?.file} and ${file} look like parts of one table, but ${cause}. ` +
        "Give them the same columns, or choose one with an option such as --interactions-file.",
    );
  }
}

/** The rows of all parts, one after the other. Columns are matched by header, in any order, and empty parts skipped. */
export function concatenated(name: string, parts: readonly Part[], rule: HeaderRule): Table {
  async function* aligned(unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
    const columns = new SharedColumns();
    for (const { open, partition = [] } of parts) {
      const table = await open().catch((error) => (error instanceof EmptyTable ? undefined : Promise.reject(error)));
      if (!table) continue;
      for await (const batch of bodyOf(table, rule, unused)) {
        if (batch.rows.length > 0 || batch.dropped) yield columns.align(batch, table.name, partition);
      }
    }
  }
  return { name, batches: (unused) => withLargeStart(aligned(unused)) };
}
