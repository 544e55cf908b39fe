// A run's folder. Whenever the process dies or the disk fills, each manifest in it lists only complete files.
import { randomUUID } from "node:crypto";
import { lstat, open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@socialrec/graph-data";
import { type FileReader, type Files, FORMAT_NAME, LISTED_NAME, MAX_FILE_BYTES, sha256 } from "../storage/bundle";
import { CHECKPOINT, MANIFEST } from "../storage/manifest";

const TEMPORARY_NAME = /^\.socialrec-[0-9a-f-]{36}\.tmp$/;
const OUR_ROLE =
  /^(ids|pairs|snapshot|interactions|catalogue|settled|weights|refit|(policy|logs)-\d+|loop-(weights|learner|best))$/;
const MAX_MANIFEST_BYTES = 2 ** 26;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Reads plain files only, so a link cannot lead outside the folder. */
export function folderReader(folder: string): FileReader {
  return async (name) => {
    const path = join(folder, name);
    try {
      const stats = await lstat(path);
      if (!stats.isFile()) throw new InputError(`${name} is not a plain file. A run holds no links or folders.`);
      const limit = LISTED_NAME.test(name) ? MAX_FILE_BYTES : MAX_MANIFEST_BYTES;
      if (stats.size > limit) throw new InputError(`${name} has ${stats.size} bytes, and the limit is ${limit}.`);
      return await readFile(path);
    } catch (error) {
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
      throw codeOf(error) ? new InputError(`Cannot read ${name}: ${(error as Error).message}`) : error;
    }
  };
}

async function readText(folder: string, name: string): Promise<string | undefined> {
  const bytes = await folderReader(folder)(name);
  return bytes && new TextDecoder().decode(bytes);
}

function isListedName(name: string): boolean {
  return OUR_ROLE.test(LISTED_NAME.exec(name)?.[1] ?? "");
}

/** Whether the folder has this manifest, whole or damaged. Someone else's file of the same name is refused. */
export async function holds(folder: string, manifestName: string): Promise<boolean> {
  const text = await readText(folder, manifestName);
  if (text === undefined) return false;
  if (new RegExp(`"format":\\s*"${FORMAT_NAME}"`).test(text)) return true;
  // One that was cut before it could say whose it is, in a folder that has a run's other files.
  if (`{\n  "format": "${FORMAT_NAME}"`.startsWith(text) && (await readdir(folder)).some(isListedName)) return true;
  throw new InputError(
    `${join(folder, manifestName)} is not part of a run and will not be replaced. Use another folder.`,
  );
}

/** The files that a manifest names. It is searched as text, so that a damaged one still vouches for what it can. */
async function listedIn(folder: string, manifestName: string): Promise<string[]> {
  return ((await readText(folder, manifestName)) ?? "").split('"').filter(isListedName);
}

async function writeAtomically(folder: string, name: string, bytes: Uint8Array): Promise<void> {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(`${name} would pass the limit of 2 GiB a file.`);
  const temporary = join(folder, `.socialrec-${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, bytes, { flag: "wx", flush: true });
    await rename(temporary, join(folder, name));
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Makes renames durable, so that after a power cut no manifest precedes its files. Windows cannot open a folder. */
async function flush(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** Deletes what no manifest lists any more, but only what is provably ours: once listed, or named after its checksum. */
async function sweep(folder: string, onceListed: readonly string[]): Promise<void> {
  const kept = [...(await listedIn(folder, MANIFEST)), ...(await listedIn(folder, CHECKPOINT))];
  const isOurs = async (name: string): Promise<boolean> =>
    TEMPORARY_NAME.test(name) ||
    onceListed.includes(name) ||
    (isListedName(name) && name.includes((await sha256(await readFile(join(folder, name)))).slice(0, 16)));
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isFile() && !kept.includes(entry.name) && (await isOurs(entry.name))) await rm(join(folder, entry.name));
  }
}

/** Writes the files, then switches the manifest to them in one rename. The caller holds the folder's lock. */
export async function commit(folder: string, manifestName: string, files: Files): Promise<void> {
  const onceListed = await listedIn(folder, manifestName);
  const read = folderReader(folder);
  try {
    for (const [name, bytes] of Object.entries(files)) {
      if (name === manifestName) continue;
      const present = await read(name);
      if (present === undefined || Buffer.compare(present, bytes) !== 0) await writeAtomically(folder, name, bytes);
    }
    await flush(folder);
    await writeAtomically(folder, manifestName, files[manifestName]);
    await flush(folder);
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw new InputError(`Cannot write to ${folder}: ${(error as Error).message}. What was saved before is intact.`);
  } finally {
    await sweep(folder, onceListed);
  }
}

export async function discardCheckpoint(folder: string): Promise<void> {
  const onceListed = await listedIn(folder, CHECKPOINT);
  await rm(join(folder, CHECKPOINT), { force: true });
  await sweep(folder, onceListed);
}
