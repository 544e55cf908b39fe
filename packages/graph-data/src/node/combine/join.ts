// A table with columns from another, matched by a shared id.
import { detached, IdPool } from "../../construct/id-pool";
import { InputError, quoted } from "../../errors";
import { type Batch, cellAt, faultAt, type Table, widthOf } from "../table";
import type { Head } from "../tables/header";
import { compact, isMissing } from "../tables/words";
import { bodyOf, type HeaderRule, withLargeStart } from "./parts";

/** Ids as two exports may both mean them: a data frame adds ".0", a spreadsheet drops zeros, a shop shows "#". */
function keyOf(cell: string): string {
  return cell[0] === "0" || cell[0] === "#" || cell.endsWith(".0") ? cell.replace(/^#?0*(\d+)(?:\.0)?$/, "$1") : cell;
}

function idOf(row: readonly string[], key: readonly number[]): string {
  return key.length === 1 ? keyOf(cellAt(row, key[0])) : key.map((column) => keyOf(cellAt(row, column))).join("\t");
}

/** For a column that must have one value for each id. */
export function refuseOther(earlier: string, later: string, header: string, id: string): string {
  if (earlier === later) return later;
  throw new InputError(
    `${quoted(id)} has both ${quoted(earlier)} and ${quoted(later)} under ${quoted(header)}, ` +
      "so its rows in another table cannot be matched. Give each its own id.",
  );
}

/** The table that gives the columns. */
export interface Other {
  readonly head: Head;
  /** The columns that make up an id. */
  readonly key: readonly number[];
  /** The cell that stands where two rows with one id differ. By default, the later. */
  merge?(earlier: string, later: string, header: string, id: string): string;
}

/** The other table's cells by id, column by column. */
class Index {
  readonly ids = new IdPool("joined id");
  header: readonly string[] = [];
  readonly columns: (string[] | undefined)[] = [];

  /** @param only the ids to keep, if not all */
  async load(other: Other, rule: HeaderRule, unused?: ReadonlySet<string>, only?: ReadonlySet<string>): Promise<this> {
    const { table } = other.head;
    for await (const batch of bodyOf(table, rule, unused)) {
      const header = batch.header ?? [];
      this.header = header;
      const kept = [...header.keys()].filter((column) => !other.key.includes(column) && !unused?.has(header[column]));
      const cells = kept.map((column) => this.columns[column] ?? []);
      for (const [at, column] of kept.entries()) this.columns[column] = cells[at];
      for (const [place, row] of batch.rows.entries()) {
        const id = idOf(row, other.key);
        if (id === "" || (only && !only.has(id))) continue;
        try {
          const number = this.ids.add(id);
          for (let at = 0; at < kept.length; at++) {
            const [earlier, later] = [cells[at][number], detached(cellAt(row, kept[at]))];
            const both = earlier && later && other.merge;
            cells[at][number] = both ? both(earlier, later, header[kept[at]], id) : later || (earlier ?? "");
          }
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          throw faultAt(batch.fileOf?.(place) ?? table.name, batch.lineOf(place), error.message);
        }
      }
    }
    return this;
  }
}

/**
 * A batch with other rows.
 * @param change gives a row's new cells, or why it is dropped
 */
function mapRows(
  batch: Batch,
  table: Table,
  header: Batch["header"],
  change: (row: string[]) => string[] | string,
): Batch {
  const fileOf = (row: number): string => batch.fileOf?.(row) ?? table.name;
  const rows: string[][] = [];
  const places: number[] = [];
  const dropped = [...(batch.dropped ?? [])];
  for (const [place, row] of batch.rows.entries()) {
    if (!row[0] && widthOf(row) === 0) continue;
    const cells = change(row);
    if (typeof cells === "string") dropped.push({ reason: cells, file: fileOf(place), line: batch.lineOf(place) });
    else places[rows.push(cells) - 1] = place;
  }
  const lineOf = (row: number): number => batch.lineOf(places[row] ?? 0);
  return { ...batch, header, rows, dropped, lineOf, fileOf: (row) => fileOf(places[row] ?? 0) };
}

export interface Join {
  /** The host's columns for the other's `key`. */
  readonly key: readonly number[];
  readonly other: Other;
  /** What stands before one of the other's headers that the host has too. */
  readonly prefix: string;
  /** Why a row whose id the other lacks is dropped. Without it, the row is kept. */
  readonly unmatched?: string;
}

/** The host's rows with the other's columns after their own. The host is streamed; the other's used columns are held. */
export function joined(host: Head, { key, other, prefix, unmatched }: Join, rule: HeaderRule): Table {
  const { width, table } = host;
  const taken = new Set(host.header?.map(compact));
  const headerOf = (name: string): string => (taken.has(compact(name)) ? `${prefix} ${name}` : name);

  function extended(batch: Batch, index: Index): Batch {
    const given = [...index.header.keys()].filter((column) => !other.key.includes(column));
    const columns = given.map((column) => index.columns[column]);
    const own = batch.header ?? [];
    const added = given.map((column) => headerOf(index.header[column]));
    // Rows of JSON may bring more columns later, which must not move the others.
    return mapRows(batch, table, [...own.slice(0, width), ...added, ...own.slice(width)], (row) => {
      const match = index.ids.find(idOf(row, key));
      if (match === undefined && unmatched) return unmatched;
      const cells = row.slice(0, width);
      while (cells.length < width) cells.push("");
      for (const column of columns) cells.push(match === undefined ? "" : (column?.[match] ?? ""));
      return row.length > width ? cells.concat(row.slice(width)) : cells;
    });
  }

  async function* batches(unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
    const { header = [] } = other.head;
    const unusedHere =
      unused && new Set([...unused].filter((name) => !key.some((column) => name === host.header?.[column])));
    const unusedThere =
      unused && new Set(header.filter((name, column) => !other.key.includes(column) && unused.has(headerOf(name))));
    let whole: Index | undefined;
    let [sample, matched] = [!unused, false];
    for await (const batch of bodyOf(table, rule, unusedHere)) {
      // To judge the table takes all columns, but only for the first rows.
      const only = sample ? new Set(batch.rows.map((row) => idOf(row, key))) : undefined;
      const index = whole ?? (await new Index().load(other, rule, unusedThere, only));
      if (!sample) whole = index;
      sample = false;
      const result = extended(batch, index);
      matched ||= result.rows.length > 0;
      yield result;
    }
    if (matched || host.sample.length === 0) return;
    const [ours, theirs] = [idOf(host.sample[0], key), idOf(other.head.sample[0] ?? [], other.key)];
    throw new InputError(
      `${table.name} and ${other.head.table.name} share no id: under ${host.header?.[key[0]]} one has ids like ${quoted(ours)}, ` +
        `and under ${header[other.key[0]]} the other has ${quoted(theirs)}. Export both with the same ids.`,
    );
  }
  return { name: `${table.name} with ${other.head.table.name}`, batches: (unused) => withLargeStart(batches(unused)) };
}

export interface LookUp {
  /** The host's column of ids, or of lists of ids. */
  readonly key: number;
  readonly other: Other;
  /** The other's column that takes the place of the ids. */
  readonly value: number;
  /** The header of the result. */
  readonly header: string;
  /** Why a row whose id the other lacks is dropped. Without it, the id stays. */
  readonly unmatched?: string;
}

/** The host's rows, with some ids replaced by what other tables have for them. */
export function lookedUp(host: Head, lookUps: readonly LookUp[], rule: HeaderRule): Table {
  const { table, header: names = [] } = host;
  const loading = new Map<LookUp, Promise<Index>>();

  async function readerOf(lookUp: LookUp): Promise<(cell: string) => string | undefined> {
    const { key, other, value, unmatched } = lookUp;
    const unused = new Set(other.head.header?.filter((_, column) => !other.key.includes(column) && column !== value));
    if (!loading.has(lookUp)) loading.set(lookUp, new Index().load(other, rule, unused));
    const index = await loading.get(lookUp);
    const one = (id: string): string | undefined =>
      index?.columns[value]?.[index.ids.find(keyOf(id)) ?? -1] || (unmatched ? undefined : isMissing(id) ? "" : id);
    if (!/ids$/i.test(names[key])) return one;
    return (cell) => (isMissing(cell) ? "" : JSON.stringify(cell.match(/[^\s"',;|[\]{}]+/g)?.map(one) ?? []));
  }

  async function* batches(unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
    const used = lookUps.filter(({ header }) => !unused?.has(header));
    const readers = await Promise.all(used.map(readerOf));
    const unusedHere = unused && new Set([...unused].filter((name) => !used.some(({ key }) => names[key] === name)));
    for await (const batch of bodyOf(table, rule, unusedHere)) {
      const header = batch.header?.map((name, column) => lookUps.find(({ key }) => key === column)?.header ?? name);
      yield mapRows(batch, table, header, (row) => {
        const cells = row.slice();
        for (const [at, { key, unmatched = "" }] of used.entries()) {
          const value = readers[at](cellAt(row, key));
          if (value === undefined) return unmatched;
          cells[key] = value;
        }
        return cells;
      });
    }
  }
  const others = [...new Set(lookUps.map(({ other }) => other.head.table.name))];
  return { name: `${table.name} with ${others.join(", ")}`, batches: (unused) => withLargeStart(batches(unused)) };
}

/** A row's cell, by its header. */
export type Cell = (header?: string) => string;

/** @param rowOf a row's new cells, or false for one that is about something else */
export function selected(
  table: Table,
  header: string[],
  rule: HeaderRule,
  rowOf: (cell: Cell) => string[] | false,
): Table {
  async function* batches(): AsyncGenerator<Batch> {
    for await (const batch of bodyOf(table, rule, new Set())) {
      const columns = new Map<string | undefined, number>(batch.header?.map((name, column) => [name, column]));
      const change = (row: string[]): string[] | string => rowOf((name) => cellAt(row, columns.get(name) ?? -1)) || "";
      yield { ...mapRows(batch, table, header, change), dropped: batch.dropped };
    }
  }
  return { name: table.name, batches: () => withLargeStart(batches()) };
}

/** The same rows, with another header over one column. */
export function renamed(table: Table, column: number, name: string, rule: HeaderRule): Table {
  async function* batches(unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
    for await (const batch of bodyOf(table, rule, unused)) yield { ...batch, header: batch.header?.with(column, name) };
  }
  return { name: table.name, batches };
}
