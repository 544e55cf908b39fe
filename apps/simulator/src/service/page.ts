import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";

export interface PageFile {
  readonly headers: Readonly<Record<string, string>>;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer>;
}

/** Where Vite puts the page: beside the bundle that this file becomes part of. */
const FOLDER = new URL("./page/", import.meta.url);

/** Other sites load the widget, on each of their pages. */
const WIDGET_HEADERS = { "cross-origin-resource-policy": "cross-origin", "cache-control": "public, max-age=600" };

/** The files of the page and the widget by their paths. They are read once, so no request ever names a file on disk. */
export async function readPage(): Promise<Map<string, PageFile>> {
  const files = new Map<string, PageFile>();
  for (const name of existsSync(FOLDER) ? await readdir(FOLDER) : []) {
    const bytes = new Uint8Array(await readFile(new URL(name, FOLDER)));
    const headers = {
      "content-type": getMimeType(name) ?? "text/plain",
      vary: "accept-encoding",
      ...(name === "widget.js" && WIDGET_HEADERS),
    };
    files.set(name === "index.html" ? "/" : `/${name}`, { headers, bytes, gzipped: new Uint8Array(gzipSync(bytes)) });
  }
  return files;
}
