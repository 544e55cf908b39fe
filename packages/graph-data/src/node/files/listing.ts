// The tables that a folder or a workbook holds. Files that are parts of one table count as one.
import { readdir, stat } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { InputError } from "../../errors";
import { groupBy } from "../../group-by";
import type { ReadSettings } from "../../options";
import { concatenated, type HeaderRule, type Part } from "../combine/parts";
import { unreadable } from "../formats/guard";
import { EmptyTable, holdsInteractions, type Table } from "../table";
import { type Head, namedHeaders, readHead } from "../tables/header";
import { compact, isHeaderWord } from "../tables/words";
import { familyOf, guessRole, isRoleWord, NOT_DATA } from "./names";
import { DATA_FILE, openTables, WORKBOOK } from "./open";
import type { Candidate } from "./source";

/** What a run that was saved in the data folder adds to it. */
const RUN_FILE = /^(?:manifest|checkpoint|ids-[0-9a-f]{16})\.json$/;
/** `date=2024-05-31`, as Hive and Spark name a partition, or just `2024-05-31` or `05`. */
const PARTITION = /^(?:([^=]+)=(.*)|\d[\d_-]*)$/;
/** Parts as Hive, Athena, BigQuery and Hadoop name them. */
const BARE_PART = /^(?:part-|\d{6})[^.]*(?:\.gz)?$/;

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** What is in a folder, less hidden files and notes. */
export async function entriesOf(folder: string): Promise<string[]> {
  const entries = await readdir(folder).catch((error) => Promise.reject(unreadable(folder, "a folder", error)));
  if (entries.includes("_delta_log")) {
    throw new InputError(
      `${folder} is a Delta table, whose files may hold rows that were since deleted. Export it as Parquet or CSV.`,
    );
  }
  const order = new Intl.Collator("en", { numeric: true });
  return entries.filter((entry) => !NOT_DATA.test(entry) && !RUN_FILE.test(entry)).sort(order.compare);
}

function isData(file: string): boolean {
  return DATA_FILE.test(file) || isRoleWord(extname(file).slice(1)) || BARE_PART.test(file);
}

function nameOfParts(names: readonly string[]): string {
  return names.length > 2 ? `${names[0]} + ${names.length - 1} more` : names.join(" + ");
}

/** The start of a file, or of the sheet with most headers that we know. */
export async function mainHead(tables: readonly Table[], rule: HeaderRule): Promise<Head> {
  const heads = await Promise.all(tables.map((table) => readHead(table, rule.named, rule.stated)));
  const known = heads.map(({ header = [] }) => header.filter(isHeaderWord).length);
  return heads[known.indexOf(Math.max(...known))];
}

interface DataFile extends Candidate, Pick<Part, "partition"> {}

export class Listing {
  /** @param stated the paths that options name, which are nobody's parts */
  constructor(
    private readonly settings: ReadSettings,
    private readonly stated: ReadonlySet<string>,
  ) {}

  /** One file. `book.xlsx#Orders` is one sheet. */
  file(path: string, shownAs?: string): Candidate {
    const [, file = path, sheet] = /^(.*\.xls[xm])#(.+)$/i.exec(path) ?? [];
    const own = shownAs ?? basename(file);
    const name = own + (sheet ? `#${sheet}` : "");
    const open = async (): Promise<Table[]> => {
      const tables = await openTables(file, this.settings, { name: own });
      const chosen = sheet ? tables.filter((table) => table.name === name) : await this.sheets(file, tables);
      if (chosen.length > 0) return chosen;
      if (!sheet) throw new EmptyTable(`${name} is empty.`);
      throw new InputError(`There is no ${name}, only ${tables.map((table) => table.name).join(", ")}.`);
    };
    return { name, stem: sheet ?? basename(file).replace(DATA_FILE, ""), open };
  }

  /** Sheets such as May and June are one table if they have the same columns. */
  private async sheets(path: string, tables: readonly Table[]): Promise<Table[]> {
    if (tables.length < 2) return [...tables];
    const rule = { named: namedHeaders(this.settings) };
    const keys = new Map<Table, string>();
    for (const table of tables) {
      const sheet = table.name.replace(/^.*?\.xls[xm]#/i, "");
      const { header } = await readHead(table, rule.named).catch(() => ({ header: undefined }));
      const part = header && !this.stated.has(resolve(`${path}#${sheet}`));
      keys.set(table, part ? [familyOf(sheet), ...header.map(compact).sort()].join() : table.name);
    }
    return [...groupBy(tables, (table) => keys.get(table) ?? "").values()].map((group) => {
      const parts = group.map((table) => ({ open: async () => table }));
      return group.length === 1 ? group[0] : concatenated(nameOfParts(group.map(({ name }) => name)), parts, rule);
    });
  }

  /** A lone workbook is a folder of sheets. */
  async workbook(workbook: Candidate): Promise<Candidate[]> {
    const sheets = await workbook.open();
    const candidates = sheets.map((sheet) => ({
      name: sheet.name,
      stem: sheet.name.slice(workbook.name.length + 1).split(" + ")[0],
      open: async () => [sheet],
    }));
    const hasRole = candidates.some(({ stem }) => guessRole(stem, true));
    return sheets.length > 1 && hasRole ? candidates : [{ ...workbook, open: async () => sheets }];
  }

  private parts(name: string, stem: string, files: readonly DataFile[]): Candidate {
    const role = guessRole(stem, true)?.role ?? "interactions";
    const rule = {
      named: namedHeaders(this.settings),
      stated: holdsInteractions(role) ? this.settings.header : undefined,
    };
    const parts = files.map(({ open, partition }) => ({
      partition,
      open: async () => open().then(async (all) => (all.length === 1 ? all[0] : (await mainHead(all, rule)).table)),
    }));
    return { name, stem, open: async () => [concatenated(name, parts, rule)] };
  }

  /** The data files in a folder and its partitions. Spark's `_SUCCESS`, `_metadata` and `_temporary` are none. */
  private async filesUnder(path: string, name: string, partition: Part["partition"] = []): Promise<DataFile[]> {
    const [, header, value] = PARTITION.exec(basename(path)) ?? [];
    const decoded = value === "__HIVE_DEFAULT_PARTITION__" ? "" : unescaped(value ?? "");
    const columns = header ? [...partition, [unescaped(header), decoded] as const] : partition;
    const files: DataFile[] = [];
    for (const entry of await entriesOf(path)) {
      const [inner, shownAs] = [join(path, entry), `${name}/${entry}`];
      if (entry.startsWith("_") || !(PARTITION.test(entry) || isData(entry))) continue;
      if (await isFolder(inner)) files.push(...(await this.filesUnder(inner, shownAs, columns)));
      else if (isData(entry)) files.push({ ...this.file(inner, shownAs), partition: columns });
    }
    return files;
  }

  /** A file, or a folder whose files are all parts of one table, as an option names it. */
  async named(path: string): Promise<Candidate> {
    if (!(await isFolder(path))) return this.file(path);
    const name = basename(path);
    return this.parts(name, name.replace(DATA_FILE, ""), await this.filesUnder(path, name));
  }

  /** Files whose names differ only in a date or a number are one table. */
  private families(files: readonly DataFile[]): Candidate[] {
    const families = groupBy(files, ({ stem, partition }) =>
      partition && !guessRole(stem, true) ? "" : familyOf(stem),
    );
    return [...families.values()].flatMap((family) => {
      const [{ stem, partition }] = family;
      const guess = guessRole(stem, true);
      // orders.csv and orders.parquet are one table twice, and a dated catalogue is the whole of it on that day.
      const copies = !partition && new Set(family.map((file) => file.stem)).size < family.length;
      const dated = guess?.role === "items" && family.some(({ name }) => /(?<!\d)20[0-3]\d/.test(name));
      if ((family.length === 1 && !partition) || copies || dated || guess?.certain === false) return family;
      return this.parts(nameOfParts(family.map(({ name }) => name)), stem, family);
    });
  }

  /** The tables among a folder's entries. */
  async folder(folder: string, entries: readonly string[]): Promise<Candidate[]> {
    const files: DataFile[] = [];
    const partitioned: DataFile[] = [];
    const folders: Candidate[] = [];
    for (const entry of entries) {
      const path = join(folder, entry);
      const stem = entry.replace(DATA_FILE, "");
      if (this.stated.has(resolve(path))) continue;
      if (!(await isFolder(path))) files.push(...(isData(entry) ? [this.file(path)] : []));
      else if (PARTITION.test(entry)) partitioned.push(...(await this.filesUnder(path, entry)));
      else if (stem !== entry || guessRole(stem, true) || !entries.some(isData)) {
        const parts = await this.filesUnder(path, entry);
        // A folder with tables of several kinds is another data set.
        const kinds = new Set(parts.map((part) => guessRole(part.stem, true) && familyOf(part.stem)));
        if (kinds.size === 1) folders.push(this.parts(entry, stem, parts));
      }
    }
    const loose = this.families(files);
    const lone = loose.length === 1 && files.length === 1 && WORKBOOK.test(loose[0].name);
    const nested = [...this.families(partitioned), ...folders].map((candidate) => ({ ...candidate, nested: true }));
    return [...(lone ? await this.workbook(loose[0]) : loose), ...nested];
  }
}
