// A bundle is a manifest and the files that it lists. Each file is named after its checksum, so a new bundle never
// overwrites a file of an old one, and replacing the manifest switches from one to the other in a single step.
import { InputError } from "@socialrec/graph-data";
import { z } from "zod";
import { fromJson, toJson } from "./json";

export const FORMAT_VERSION = 2;
export const FORMAT_NAME = "socialrec";

/** Node neither reads nor hashes a larger file in one piece. */
export const MAX_FILE_BYTES = 2 ** 31 - 1;

/** File names and their bytes. */
export type Files = Record<string, Uint8Array>;

/** Gives a file's bytes, or nothing if it is absent. */
export type FileReader = (name: string) => Promise<Uint8Array | undefined>;

/** The name of a listed file: its role, the start of its checksum, and its extension. */
export const LISTED_NAME = /^([a-z0-9-]+)-([0-9a-f]{16})(\.json|\.safetensors)$/;

const envelope = z.looseObject({
  formatVersion: z.int(),
  files: z.record(z.string().regex(LISTED_NAME), z.string()),
  checksum: z.string(),
});

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param parts by role and extension, as in "weights.safetensors" */
export async function seal(manifestName: string, body: object, parts: Files): Promise<Files> {
  const files: Files = {};
  const checksums: Record<string, string> = {};
  for (const [part, bytes] of Object.entries(parts)) {
    const checksum = await sha256(bytes);
    const name = part.replace(".", `-${checksum.slice(0, 16)}.`);
    files[name] = bytes;
    checksums[name] = checksum;
  }
  const manifest = { format: FORMAT_NAME, formatVersion: FORMAT_VERSION, ...body, files: checksums };
  return { ...files, [manifestName]: toJson({ ...manifest, checksum: await sha256(toJson(manifest)) }, 2) };
}

function damaged(name: string, cause: string): InputError {
  return new InputError(`${name} is damaged: ${cause}. Restore the run from a copy, or train it again.`);
}

/** Whatever goes wrong in reading a file's content becomes an `InputError` that names the file. */
function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof z.ZodError) throw damaged(name, z.prettifyError(error).replace(/\s+/g, " "));
    if (error instanceof Error && error.name !== "BackendError") throw damaged(name, error.message.replace(/\.$/, ""));
    throw error;
  }
}

/** A manifest's content, once its version and its own checksum have been checked. */
export async function readManifest(name: string, bytes: Uint8Array): Promise<z.output<typeof envelope>> {
  const json = reading(name, () => fromJson(bytes));
  const { formatVersion } = reading(name, () => z.object({ formatVersion: z.int().min(1) }).parse(json));
  if (formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${name} has format version ${formatVersion}, and this release reads up to ${FORMAT_VERSION}. Upgrade socialrec.`,
    );
  }
  const manifest = reading(name, () => envelope.parse(json));
  const { checksum, ...signed } = json as typeof manifest;
  if (checksum !== (await sha256(reading(name, () => toJson(signed))))) {
    throw damaged(name, "it does not match its checksum");
  }
  return manifest;
}

export class Bundle<Body> {
  /**
   * @param checksum covers the manifest, and through it every file
   * @param files the manifest and the listed files by name, as they were read
   * @param parts the listed files by role and extension
   */
  constructor(
    readonly body: Body,
    readonly formatVersion: number,
    readonly checksum: string,
    readonly files: Readonly<Files>,
    readonly parts: Readonly<Files>,
  ) {}

  /** Decodes the file that has the given role and extension. */
  read<T>(part: string, decode: (bytes: Uint8Array) => T): T {
    const names = Object.keys(this.files);
    if (!Object.hasOwn(this.parts, part)) throw damaged(names[0], `it lists no ${part}`);
    return reading(names.find((name) => partOf(name) === part) ?? part, () => decode(this.parts[part]));
  }

  /** The same bundle as the current format would hold it. Its files and checksum stay those that were read. */
  migrated(body: Body, parts: Readonly<Files>): Bundle<Body> {
    return new Bundle(body, FORMAT_VERSION, this.checksum, this.files, { ...this.parts, ...parts });
  }
}

function partOf(name: string): string {
  return name.replace(LISTED_NAME, "$1$3");
}

/** Reads a manifest and every file that it lists, and checks them all. */
export async function unseal<Body>(
  manifestName: string,
  schema: z.ZodType<Body>,
  read: FileReader,
): Promise<Bundle<Body>> {
  const required = async (name: string): Promise<Uint8Array> => {
    const bytes = await read(name);
    if (bytes === undefined) throw new InputError(`${name} is missing from the run.`);
    return bytes;
  };
  const files: Files = { [manifestName]: await required(manifestName) };
  const manifest = await readManifest(manifestName, files[manifestName]);
  const body = reading(manifestName, () => schema.parse(manifest));
  const parts: Files = {};
  for (const [name, checksum] of Object.entries(manifest.files)) {
    files[name] = await required(name);
    if (checksum !== (await sha256(files[name]))) throw damaged(name, "it does not match its checksum");
    parts[partOf(name)] = files[name];
  }
  return new Bundle(body, manifest.formatVersion, manifest.checksum, files, parts);
}

export function readerOf(files: Readonly<Files>): FileReader {
  return async (name) => files[name];
}
