import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { getMimeType } from "hono/utils/mime";

export interface PageFile {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Where Vite puts the page: beside the bundle that this file becomes part of. */
const FOLDER = new URL("./page/", import.meta.url);

/** The page's files by their paths. They are read once, so no request ever names a file on disk. */
export async function readPage(): Promise<Map<string, PageFile>> {
  const files = new Map<string, PageFile>();
  for (const name of existsSync(FOLDER) ? await readdir(FOLDER) : []) {
    const bytes = new Uint8Array(await readFile(new URL(name, FOLDER)));
    files.set(name === "index.html" ? "/" : `/${name}`, { type: getMimeType(name) ?? "text/plain", bytes });
  }
  return files;
}
