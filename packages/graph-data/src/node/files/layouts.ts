import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { detached } from "../../construct/id-pool";
import { LIMITS } from "../../limits";
import type { ReadSettings } from "../../options";
import type { Dialect } from "../formats/delimited";
import { checkSize } from "../formats/guard";
import { textOf } from "../formats/text";
import { type Batch, cellAt, type Role, type Table } from "../table";
import { namedHeaders } from "../tables/header";
import { compact } from "../tables/words";
import { partOf } from "./names";
import { openTables, textFile } from "./open";
import type { Layout, Source } from "./source";

const BARE: Dialect = { bare: true };
const RATINGS = ["user", "item", "rating", "timestamp"];
const MOVIES = ["item", "title", "genres"];
const MOVIELENS_100K_GENRES =
  "Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western".split(
    " ",
  );

class Folder {
  constructor(
    private readonly path: string,
    readonly files: readonly string[],
    readonly settings: ReadSettings,
  ) {}

  /** No source if the file is absent. */
  source(role: Role, name: string | undefined, open: (name: string) => Promise<Table>): Source[] {
    if (name === undefined || !this.files.includes(name)) return [];
    return [{ role, name, certain: true, open: async () => [await open(name)] }];
  }

  async table(name: string, dialect?: Dialect, encoding?: string): Promise<Table> {
    return (await openTables(join(this.path, name), this.settings, { ...dialect, encoding }))[0];
  }

  /** GroupLens published some files in Latin-1 and, under the same names, others in UTF-8. */
  async groupLensTable(name: string, dialect: Dialect): Promise<Table> {
    const path = join(this.path, name);
    checkSize(name, (await stat(path)).size, LIMITS.wholeBytes);
    return this.table(name, dialect, isUtf8(await readFile(path)) ? "utf-8" : "windows-1252");
  }

  async begins(name: string, pattern: RegExp): Promise<boolean> {
    if (!this.files.includes(name)) return false;
    for await (const text of textOf(await textFile(join(this.path, name), this.settings))) return pattern.test(text);
    return false;
  }
}

/** u.item has a flag for each genre, after the id, the title, two dates, an address and a flag for "unknown". */
function withGenres(table: Table): Table {
  const genresOf = (row: string[]): string[] => MOVIELENS_100K_GENRES.filter((_, at) => cellAt(row, 6 + at) === "1");
  return {
    name: table.name,
    async *batches(): AsyncGenerator<Batch> {
      for await (const batch of table.batches()) {
        const rows = batch.rows.map((row) => [cellAt(row, 0), cellAt(row, 1), genresOf(row).join("|")]);
        yield { ...batch, header: MOVIES, rows };
      }
    },
  };
}

function movieLens100k(folder: Folder): Source[] {
  return [
    ...folder.source("interactions", "u.data", (name) => folder.table(name, { header: RATINGS })),
    ...folder.source("items", "u.item", async (name) =>
      withGenres(await folder.groupLensTable(name, { delimiter: "|", bare: true })),
    ),
  ];
}

function movieLens1m(folder: Folder): Source[] {
  return [
    ...folder.source("interactions", "ratings.dat", (name) => folder.table(name, { delimiter: "::", header: RATINGS })),
    ...folder.source("items", "movies.dat", (name) => folder.groupLensTable(name, { delimiter: "::", header: MOVIES })),
  ];
}

/** Its links.csv holds web addresses, and its tags are users' free text. */
function movieLensCsv(folder: Folder): Source[] {
  const open = (name: string): Promise<Table> => folder.table(name);
  return [...folder.source("interactions", "ratings.csv", open), ...folder.source("items", "movies.csv", open)];
}

/** HetRec gives tags by number, with their words in tags.dat. A tag that any user gave an item is its attribute. */
async function hetRecTags(folder: Folder, name: string): Promise<Table> {
  const words = new Map<string, string>();
  if (folder.files.includes("tags.dat")) {
    for await (const { rows } of (await folder.groupLensTable("tags.dat", BARE)).batches()) {
      for (const row of rows) words.set(cellAt(row, 0), cellAt(row, 1));
    }
  }
  return { ...(await folder.table(name)), attributeWords: words };
}

const HETREC_INTERACTIONS = [
  "user_artists.dat",
  "user_ratedmovies-timestamps.dat",
  "user_ratedmovies.dat",
  "user_taggedbookmarks-timestamps.dat",
  "user_taggedbookmarks.dat",
];

function hetRec(folder: Folder): Source[] {
  const first = (...names: string[]): string | undefined => names.find((name) => folder.files.includes(name));
  const open = (name: string): Promise<Table> => folder.groupLensTable(name, BARE);
  return [
    ...folder.source("interactions", first(...HETREC_INTERACTIONS), open),
    ...folder.source("friends", first("user_friends.dat", "user_contacts.dat"), open),
    ...folder.source("items", first("artists.dat", "movies.dat", "bookmarks.dat"), open),
    ...folder.source("itemAttributes", "movie_genres.dat", open),
    ...folder.source("itemAttributes", "user_taggedartists.dat", (name) => hetRecTags(folder, name)),
    ...folder.source("itemAttributes", "bookmark_tags.dat", (name) => hetRecTags(folder, name)),
  ];
}

/** What RecBole's converters call some columns, in the usual words. */
const RECBOLE_HEADERS: readonly [RegExp, string][] = [
  [/^anonymous_user_id:/, "user_id:"],
  [/^(artist|album|track)s_id:/, "$1_id:"],
  [/^cate_id:/, "category_id:"],
  [/^type:token_seq$/, "genre:token_seq"],
  // These are sequences only in that they have several words.
  [/^(book_author|publisher|address|city|location|abstract|value):token_seq$/, "$1:token"],
];

/** @param named the compact headers that options name, which stay */
function withUsualHeaders(table: Table, named: readonly string[]): Table {
  const usual = (name: string): string =>
    named.includes(compact(name)) ? name : RECBOLE_HEADERS.reduce((text, [from, to]) => text.replace(from, to), name);
  // Steam's lists are Python's with the quotes taken out: [Free to Play, Indie].
  const listed = (cell: string): string =>
    /^\[[^"'{\d\]].*\]$/.test(cell) ? JSON.stringify(cell.slice(1, -1).split(", ")) : cell;
  return {
    name: table.name,
    async *batches(): AsyncGenerator<Batch> {
      let lists: number[] | undefined;
      for await (const batch of table.batches()) {
        if (!lists) {
          const [header] = batch.rows;
          header.splice(0, header.length, ...header.map(usual));
          lists = [...header.keys()].filter((column) => /^(?:genres|tags|specs):token_seq$/.test(header[column]));
        }
        for (const column of lists) for (const row of batch.rows) row[column] &&= listed(row[column]);
        yield batch;
      }
    },
  };
}

/** RecBole's atomic files are known by their extensions. */
function recBole(folder: Folder): Source[] {
  const roles: Record<string, Role> = { inter: "interactions", item: "items", net: "follows" };
  return folder.files.flatMap((file) => {
    const [extension, part = ""] = file.split(".").reverse();
    if (!Object.hasOwn(roles, extension)) return [];
    const role =
      extension === "inter" && file.split(".").length > 2 ? (partOf(part) ?? "interactions") : roles[extension];
    return folder.source(role, file, async (name) =>
      withUsualHeaders(await folder.table(name, BARE), namedHeaders(folder.settings)),
    );
  });
}

/** Yoochoose's files have no headers. A quantity of 0 in them means that it is not known, so it is not read. */
function yoochoose(folder: Folder): Source[] {
  const files = { click: "yoochoose-clicks.dat", buy: "yoochoose-buys.dat" };
  const present = Object.entries(files).filter(([, name]) => folder.files.includes(name));
  const header = ["session", "timestamp", "item", "event"];
  const name = present.map(([, file]) => file).join(" + ");
  async function* batches(): AsyncGenerator<Batch> {
    for (const [event, file] of present) {
      for await (const batch of (await folder.table(file)).batches()) {
        yield { ...batch, header, rows: batch.rows.map((row) => (row.length < 3 ? [] : [...row.slice(0, 3), event])) };
      }
    }
  }
  return [{ role: "interactions", name, certain: true, open: async () => [{ name, batches }] }];
}

/** RetailRocket logs each change of an item's properties. All but the category and the availability are hashed. */
async function retailRocketItems(folder: Folder, files: readonly string[]): Promise<Table> {
  const header = ["item", "categoryid", "available"];
  const items = new Map<string, { row: string[]; times: number[] }>();
  for (const file of files) {
    for await (const { rows } of (await folder.table(file)).batches()) {
      for (const [time, id, property, value] of rows) {
        const column = header.indexOf(property);
        if (column < 1) continue;
        const item = items.get(id) ?? { row: [detached(id), "", ""], times: [0, 0, 0] };
        items.set(item.row[0], item);
        if (Number(time) >= item.times[column]) [item.row[column], item.times[column]] = [value, Number(time)];
      }
    }
  }
  const rows = Array.from(items.values(), ({ row }) => row);
  async function* batches(): AsyncGenerator<Batch> {
    yield { rows, header, format: "CSV", lineOf: (row) => row + 1 };
  }
  return { name: files.join(" + "), batches };
}

function retailRocket(folder: Folder): Source[] {
  const properties = folder.files.filter((name) => name.startsWith("item_properties_part"));
  return [
    ...folder.source("interactions", "events.csv", (name) => folder.table(name)),
    ...folder.source("items", properties[0], () => retailRocketItems(folder, properties)),
  ];
}

/** The published layout that these files have, if any. */
export async function findLayout(
  path: string,
  files: readonly string[],
  settings: ReadSettings,
): Promise<Layout | undefined> {
  const folder = new Folder(path, files, settings);
  if (files.includes("u.data")) return { name: "MovieLens 100K", sources: movieLens100k(folder) };
  if (await folder.begins("ratings.dat", /^\w+::\w+::[\d.]+::\d+\s/))
    return { name: "MovieLens 1M or 10M", sources: movieLens1m(folder) };
  if (files.includes("movies.csv") && (await folder.begins("ratings.csv", /^userId,movieId,rating,timestamp\n/))) {
    return { name: "MovieLens", sources: movieLensCsv(folder) };
  }
  if (HETREC_INTERACTIONS.some((name) => files.includes(name))) return { name: "HetRec 2011", sources: hetRec(folder) };
  if (files.some((name) => name.endsWith(".inter"))) return { name: "RecBole", sources: recBole(folder) };
  if (files.some((name) => /^yoochoose-(?:clicks|buys)\.dat$/.test(name)))
    return { name: "Yoochoose", sources: yoochoose(folder) };
  if (files.includes("item_properties_part1.csv") && (await folder.begins("events.csv", /^timestamp,visitorid,event,/)))
    return { name: "RetailRocket", sources: retailRocket(folder) };
  if (files.includes("UI_Interaction_data")) return (await import("./scpr")).scprLayout(path, settings);
  return undefined;
}
