import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError } from "../../errors";
import { flagOf, type ReadSettings } from "../../options";
import { unreadable } from "../formats/guard";
import { holdsInteractions, ROLES, type Role, type Table } from "../table";
import { findLayout } from "./layouts";
import { guessRole, isAboutUsers, isRoleWord } from "./names";
import { DATA_FILE, openTables, WORKBOOK } from "./open";
import type { Source } from "./source";

export interface Discovery {
  readonly layout?: string;
  readonly sources: readonly Source[];
  /** Data files and sheets that have no role. */
  readonly unused: readonly string[];
}

/** A file or a sheet, and the part of its name that may tell its role. */
interface Candidate extends Pick<Source, "name" | "open"> {
  readonly stem: string;
}

/** Hidden files, Office's lock files and notes. */
const NOT_DATA = /^[.~]|^(?:read_?me|licen[cs]e|changelog|notes?|citation|requirements|package)\b/i;
/** What a run that was saved in the data folder adds to it. */
const RUN_FILE = /^(?:manifest|checkpoint|ids-[0-9a-f]{16})\.json$/;

/** `book.xlsx#Orders` is one sheet. */
function fileCandidate(path: string, settings: ReadSettings): Candidate {
  const [, file = path, sheet] = /^(.*\.xls[xm])#(.+)$/i.exec(path) ?? [];
  const name = basename(file) + (sheet ? `#${sheet}` : "");
  const open = async (): Promise<Table[]> => {
    const tables = await openTables(file, settings);
    const chosen = tables.filter((table) => sheet === undefined || table.name === name);
    if (chosen.length > 0) return chosen;
    throw new InputError(
      sheet ? `There is no ${name}, only ${tables.map((table) => table.name).join(", ")}.` : `${name} is empty.`,
    );
  };
  return { name, stem: name.replace(DATA_FILE, ""), open };
}

/** A lone workbook is a folder of sheets. */
async function sheetCandidates(workbook: Candidate): Promise<Candidate[]> {
  const sheets = await workbook.open();
  const candidates = sheets.map((sheet) => ({
    name: sheet.name,
    stem: sheet.name.slice(workbook.name.length + 1),
    open: async () => [sheet],
  }));
  const hasRole = candidates.some(({ stem }) => guessRole(stem, true));
  return sheets.length > 1 && hasRole ? candidates : [{ ...workbook, open: async () => sheets }];
}

function byName(candidates: readonly Candidate[], settings: ReadSettings): Source[] {
  const splits =
    settings.trainFile !== undefined || candidates.some(({ stem }) => guessRole(stem, true)?.role === "train");
  const guesses = candidates.map(({ stem }) => guessRole(stem, splits));
  const sources = candidates.flatMap((candidate, at) => (guesses[at] ? [{ ...candidate, ...guesses[at] }] : []));
  const nameless = candidates.filter(
    ({ stem }, at) => !guesses[at] && (candidates.length === 1 || !(isAboutUsers(stem) || NOT_DATA.test(stem))),
  );
  if (nameless.length !== 1 || sources.some(({ role }) => holdsInteractions(role))) return sources;
  return [...sources, { ...nameless[0], role: "interactions", certain: true }];
}

/** Options win over what was found. A file is looked for in the data folder, and then from the working folder. */
function withOptions(found: readonly Source[], folder: string, settings: ReadSettings): Source[] {
  const stated = (role: Role): string | undefined => settings[`${role}File`];
  const named = ROLES.flatMap((role) => {
    const path = stated(role);
    if (path === undefined || path === "none") return [];
    const inFolder = existsSync(resolve(folder, path.replace(/(?<=\.xls[xm])#.+$/i, "")));
    return [{ ...fileCandidate(inFolder ? resolve(folder, path) : path, settings), role, certain: true }];
  });
  const has = (role: Role): boolean => named.some((source) => source.role === role);
  const replaced = ({ role, name }: Source): boolean =>
    stated(role) !== undefined ||
    named.some((source) => source.name === name) ||
    (has("interactions") && holdsInteractions(role)) ||
    (has("train") && role === "interactions");
  return [...named, ...found.filter((source) => !replaced(source))];
}

function refuseConflicts(sources: readonly Source[], path: string, files: readonly string[]): void {
  const [whole, train] = ["interactions", "train"].map((role) => sources.find((source) => source.role === role));
  for (const role of ROLES) {
    const names = sources.filter((source) => source.role === role && source.certain).map(({ name }) => name);
    if (names.length < 2) continue;
    throw new InputError(
      `${names.join(" and ")} could each be the ${role} table. Choose one with ${flagOf(`${role}File`)}.`,
    );
  }
  const part = sources.find(({ role }) => role !== "interactions" && holdsInteractions(role));
  if (whole && part) {
    throw new InputError(
      `${whole.name} and ${part.name} could each hold the interactions. ` +
        `Choose --interactions-file to have them split, or --train-file for your own split.`,
    );
  }
  if (whole || train) return;
  throw new InputError(
    `No interactions were found in ${path}, which ${files.length > 0 ? `holds ${files.slice(0, 20).join(", ")}` : "is empty"}. ` +
      "Call their file interactions, ratings, orders or train, or name it with --interactions-file.",
  );
}

/** Decides which file is what. */
export async function discover(path: string, settings: ReadSettings): Promise<Discovery> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
  const folder = isFolder ? path : dirname(path);
  const listing = isFolder
    ? await readdir(path).catch((error) => Promise.reject(unreadable(path, "a folder", error)))
    : [basename(path)];
  const files = listing.filter((file) => !isFolder || !(NOT_DATA.test(file) || RUN_FILE.test(file))).sort();
  const layout = await findLayout(folder, files, settings);
  let candidates = files
    .filter((file) => !isFolder || DATA_FILE.test(file) || isRoleWord(extname(file).slice(1)))
    .map((file) => fileCandidate(join(folder, file), settings));
  if (candidates.length === 1 && WORKBOOK.test(candidates[0].name)) candidates = await sheetCandidates(candidates[0]);
  // A layout fixes its own files. Links or attributes that were put beside them are found by name as usual.
  const added = (source: Source): boolean =>
    /^(?:friends|follows)$|Attributes$/.test(source.role) &&
    source.certain &&
    !layout?.sources.some(({ role, name }) => role === source.role || name === source.name) &&
    !source.name.endsWith(".dat");
  // A file that is given by itself holds the interactions, whatever it is called.
  const alone = !isFolder && candidates.length === 1 && settings.interactionsFile === undefined;
  const named: Source[] = alone
    ? [{ ...candidates[0], role: "interactions", certain: true }]
    : byName(candidates, settings);
  const sources = withOptions(layout ? [...layout.sources, ...named.filter(added)] : named, folder, settings);
  refuseConflicts(sources, path, files);
  const unused = candidates.map(({ name }) => name).filter((name) => !sources.some((source) => source.name === name));
  return { layout: layout?.name, sources, unused: layout ? [] : unused };
}
