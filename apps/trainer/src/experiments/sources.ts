// Where a study's data sets are, and reading them.
import { existsSync } from "node:fs";
import { isAbsolute, join, parse, resolve } from "node:path";
import { isRefusal } from "@socialrec/common";
import { InputError, parseOptions, type ReadOptions, readOptions } from "@socialrec/graph-data";
import { loadData } from "../data-flags";
import { flagsOf } from "./command-lines";
import type { Config } from "./config";
import { type LoadedData, type Source, type StudyData, studyData } from "./data";
import { within } from "./layout";
import { THIS_RELEASE } from "./releases";
import type { Options } from "./results";
import type { Store } from "./store";

function nameOf(path: string): string {
  const words = parse(resolve(path))
    .name.toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, 60) ?? "data";
}

/** Without a `data` section, the path is the one data set. With it, each is inside that folder. */
export function sourcesOf(path: string, data: Config["data"], flags: ReadOptions): Source[] {
  const given = readOptions.strip().parse(flags);
  if (data === undefined) return [{ name: nameOf(path), path, referenceLabel: "paper", read: given }];
  return Object.entries(data).map(([name, { path: place = name, ...own }]) => ({
    ...own,
    name,
    path: isAbsolute(place) ? place : join(path, place),
    read: within(`data set ${name}`, () => parseOptions("read", readOptions, { ...given, ...own.read })),
  }));
}

function typedIn({ read }: Source): Options {
  const defaults: Options = readOptions.parse({});
  return Object.fromEntries(Object.entries(read).filter(([key, value]) => value !== defaults[key]));
}

async function read(source: Source, log?: (message: string) => void): Promise<LoadedData> {
  return studyData(await loadData(source.path, { defaultSplit: "random", ...source.read }, log), source);
}

/** If the study was begun on this data by a release that read it otherwise by default, it is still read that way. */
export async function readSource(source: Source, store: Store, log: (message: string) => void): Promise<LoadedData> {
  const data = await read(source, log);
  for (const release of store.otherReleases) {
    if (store.hasWorkOn(data.packed, [release])) return data;
    for (const reading of release.readings ?? []) {
      // A split of the data's own gives way to --split-by, and never did to the default.
      const flags = { ...reading, ...(data.dataset.splitBy === "given" && { splitBy: undefined }) };
      const before = await read({ ...source, read: { ...source.read, ...flags, ...typedIn(source) } }).catch(
        (error: Error) => {
          // These flags may not suit the files, or the user's own flags.
          if (!isRefusal(error)) throw error;
        },
      );
      if (!before || !store.hasWorkOn(before.packed, [release])) continue;
      log(`${source.name} is read as release ${release.name} read it for this study: ${flagsOf(flags).join(" ")}`);
      return before;
    }
  }
  return data;
}

/**
 * The data as another release read it, if the folder has work on that and none on today's reading. Nothing tells a
 * change in the files or flags from one in the readers, so that work is reported, and never built on.
 */
export function asReadBefore({ packed, source }: LoadedData, store: Store): StudyData | undefined {
  const { otherReleases } = store;
  if (otherReleases.length === 0 || store.hasWorkOn(packed, [THIS_RELEASE, ...otherReleases])) return undefined;
  const facts = store.reportedData().find((one) => one.name === source.name && store.hasWorkOn(one, otherReleases));
  const note = "These results are for the data as an earlier release read it. Today's reading of it differs.";
  return facts && { facts: { ...facts, note: [facts.note, note].join("\n\n") }, packed: facts };
}

/** The data sets that are there. One that is absent is refused if it is needed, and otherwise left out of the report. */
export async function readSources(
  sources: readonly Source[],
  store: Store,
  needed: (name: string) => boolean,
  log: (message: string) => void,
): Promise<LoadedData[]> {
  const absent = sources.filter(({ path }) => !existsSync(path));
  const refused = absent.length === sources.length ? absent[0] : absent.find(({ name }) => needed(name));
  if (refused) {
    const advice = absent.length < sources.length ? " To run without it, name the others with --only-data." : "";
    throw new InputError(`The data set ${refused.name} is not at ${refused.path}.${advice}`);
  }
  const present: LoadedData[] = [];
  for (const source of sources) {
    if (absent.includes(source)) log(`${source.name} is not at ${source.path}, so its tables are left out.`);
    else present.push(await readSource(source, store, log));
  }
  return present;
}
