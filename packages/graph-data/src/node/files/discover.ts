import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../../errors";
import { flagOf, type ReadSettings } from "../../options";
import { reshapeDump } from "../combine/dumps";
import { joinEventFiles } from "../combine/event-files";
import { joinStock, joinVariants, lookUpNames, translateItemIds } from "../combine/item-joins";
import { joinOrders, joinReturns } from "../combine/order-joins";
import { Relations } from "../combine/relations";
import { holdsInteractions, ROLES, type Role } from "../table";
import { ColumnFinder } from "../tables/column-finder";
import { isCatalogue } from "../tables/side-columns";
import { findLayout } from "./layouts";
import { entriesOf, isFolder, Listing, mainHead } from "./listing";
import { guessRole, isAboutUsers, NOT_DATA } from "./names";
import { WORKBOOK } from "./open";
import type { Candidate, Source } from "./source";

export interface Discovery {
  readonly layout?: string;
  readonly sources: readonly Source[];
  /** Data files and sheets that have no role. */
  readonly unused: readonly string[];
}

/** Each may rest on those before it. */
const JOINS = [
  reshapeDump,
  lookUpNames,
  joinOrders,
  joinReturns,
  joinEventFiles,
  joinVariants,
  joinStock,
  translateItemIds,
];

/** The files that options name. Each is looked for in the data folder, and then from the working folder. */
function statedPaths(folder: string, settings: ReadSettings): [Role, string][] {
  return ROLES.flatMap((role): [Role, string][] => {
    const path = settings[`${role}File`];
    if (path === undefined || path === "none") return [];
    const inFolder = existsSync(resolve(folder, path.replace(/(?<=\.xls[xm])#.+$/i, "")));
    return [[role, inFolder ? resolve(folder, path) : path]];
  });
}

function withGuessedRoles(candidates: readonly Candidate[], settings: ReadSettings): Candidate[] {
  const splits =
    settings.trainFile !== undefined || candidates.some(({ stem }) => guessRole(stem, true)?.role === "train");
  return candidates.map((candidate) => ({ ...candidate, ...guessRole(candidate.stem, splits) }));
}

function isSource(candidate: Candidate): candidate is Candidate & Source {
  return candidate.role !== undefined;
}

/** Whether the options, or tables in the folder itself, leave no room for a table with this role. */
function isReplaced({ role, nested }: Candidate & Source, all: readonly Candidate[], settings: ReadSettings): boolean {
  const stated = (one: Role): boolean => all.some((other) => other.stated && other.role === one);
  const rivals = (one: Role): boolean =>
    one === role || (holdsInteractions(one) && holdsInteractions(role) && [one, role].includes("interactions"));
  return (
    settings[`${role}File`] !== undefined ||
    (stated("interactions") && holdsInteractions(role)) ||
    (stated("train") && role === "interactions") ||
    (nested === true && all.some((other) => !other.nested && other.role && other.certain && rivals(other.role)))
  );
}

/** Where no name says which table lists the items, one that has a catalogue's columns does. */
async function withCatalogue(
  candidates: readonly Candidate[],
  settings: ReadSettings,
  alone: boolean,
): Promise<Candidate[]> {
  const taken = candidates.some(({ role, stated }) => role === "items" && !stated);
  if (taken || (settings.userColumn !== undefined && alone)) return [...candidates];
  const fits = async ({ role, stem, open }: Candidate): Promise<boolean> => {
    if (alone ? guessRole(stem, false)?.role === "interactions" : role !== undefined) return false;
    // A file that cannot be read is reported later, and only if it is needed.
    const head = await open()
      .then((tables) => mainHead(tables, { named: [] }))
      .catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
    return (
      head !== undefined &&
      isCatalogue(
        new ColumnFinder(head, settings),
        head.header !== undefined && guessRole(stem, false)?.role === "items",
      )
    );
  };
  const found = await Promise.all(candidates.map(fits));
  return candidates.map((one, at) => (found[at] ? { ...one, role: "items", certain: true } : one));
}

/** Settles which tables hold the interactions, by their columns where the names leave a doubt. */
async function withInteractions(candidates: readonly Candidate[], relations: Relations): Promise<Candidate[]> {
  const named = candidates.filter(({ role }) => role && holdsInteractions(role));
  if (named.some(({ stated }) => stated)) return [...candidates];
  // A folder's only table may be called after its items, as Segment's "tracks" is.
  const [first] = candidates;
  const lone =
    candidates.length === 1 && first.role === "items" && !first.stated && (await relations.known(first, false));
  if (lone && relations.has("user", lone)) return [{ ...first, role: "interactions" }];
  const nameless = candidates.filter(
    ({ role, stem }) => !role && (candidates.length === 1 || !(isAboutUsers(stem) || NOT_DATA.test(stem))),
  );
  const loose = nameless.filter(({ nested }) => !nested);
  const [only, ...others] = loose.length > 0 ? loose : nameless;
  if (only && others.length === 0 && named.every(({ nested }) => nested)) {
    if (named.length === 0 || (await relations.hasPairs(only)))
      return candidates.map((one) => (one === only ? { ...one, role: "interactions", certain: true } : one));
  }
  if (named.length < 2) return [...candidates];
  // Payments and addresses are called after orders too. To offer them as a choice would be advice that fails.
  const fits = await Promise.all(named.map((one) => relations.hasPairs(one)));
  const unfit = named.filter(({ role }, at) => role === "interactions" && fits[at] === false && fits.includes(true));
  return candidates.map((one) => (unfit.includes(one) ? { ...one, role: undefined } : one));
}

function refuseConflicts(
  sources: readonly Source[],
  path: string,
  files: readonly string[],
  catalogueOnly: boolean,
): void {
  const [whole, train] = ["interactions", "train"].map((role) => sources.find((source) => source.role === role));
  for (const role of ROLES) {
    const names = sources.filter((source) => source.role === role && source.certain).map(({ name }) => name);
    if (names.length < 2) continue;
    throw new InputError(
      `${names.join(" and ")} could each be the ${role} table. Choose one with ${flagOf(`${role}File`)}. ` +
        "If they are parts of one table, move them into a folder and name that.",
    );
  }
  const part = sources.find(({ role }) => role !== "interactions" && holdsInteractions(role));
  if (whole && part) {
    throw new InputError(
      `${whole.name} and ${part.name} could each hold the interactions. ` +
        `Choose --interactions-file to have them split, or --train-file for your own split.`,
    );
  }
  const listed = sources.some(({ role }) => role === "items");
  if (whole || train || (listed && catalogueOnly)) return;
  throw new InputError(
    `No interactions were found in ${path}, which ${files.length > 0 ? `holds ${files.slice(0, 20).join(", ")}` : "is empty"}. ` +
      "Call their file interactions, ratings, orders or train, or name it with --interactions-file." +
      (listed ? " To use the catalogue alone, give --interactions-file none." : ""),
  );
}

/** Decides which file is what, and joins those that belong together. */
export async function discover(path: string, settings: ReadSettings): Promise<Discovery> {
  const inFolder = await isFolder(path);
  const folder = inFolder ? path : dirname(path);
  const files = inFolder ? await entriesOf(path) : [basename(path)];
  const paths = statedPaths(folder, settings);
  const listing = new Listing(settings, new Set(paths.map(([, file]) => resolve(file))));
  const stated = await Promise.all(
    paths.map(async ([role, file]) => ({ ...(await listing.named(file)), role, certain: true, stated: true })),
  );
  const layout = await findLayout(folder, files, settings);
  let found = inFolder ? await listing.folder(folder, files) : [listing.file(path)];
  if (!inFolder && WORKBOOK.test(path)) found = await listing.workbook(found[0]);
  // A file that is given by itself holds the interactions, whatever it is called.
  const alone = !inFolder && found.length === 1 && settings.interactionsFile === undefined;
  found = alone ? [{ ...found[0], role: "interactions", certain: true }] : withGuessedRoles(found, settings);
  found = [...stated, ...found.filter(({ name }) => !stated.some((other) => other.name === name))];

  if (layout) {
    const fixed = layout.sources.filter(({ name }) => !stated.some((other) => other.name === name));
    // A layout fixes its own files. Links or attributes that were put beside them are found by name as usual.
    const added = ({ role, certain, name }: Candidate): boolean =>
      /^(?:friends|follows)$|Attributes$/.test(role ?? "") &&
      certain === true &&
      !layout.sources.some((source) => role === source.role || name === source.name) &&
      !name.includes(".dat");
    found = [...fixed.map((source) => ({ ...source, stem: "" })), ...found.filter((one) => one.stated || added(one))];
  } else {
    const relations = new Relations(found, settings);
    for (const step of found.length > 1 ? JOINS : []) await step(relations);
    found = await withInteractions(await withCatalogue(relations.candidates, settings, alone), relations);
  }
  const sources = found.filter(isSource).filter((source) => source.stated || !isReplaced(source, found, settings));
  // A catalogue may stand alone, but not beside a file that could be the interactions under an unknown name.
  const catalogueOnly = settings.interactionsFile === "none" || found.every(({ role }) => role?.startsWith("item"));
  refuseConflicts(sources, path, files, catalogueOnly);
  const unused = found.filter((candidate) => !sources.some((source) => source === candidate)).map(({ name }) => name);
  return { layout: layout?.name, sources, unused: layout ? [] : unused };
}
