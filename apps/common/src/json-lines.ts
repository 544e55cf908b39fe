import { readFile, stat } from "node:fs/promises";
import { InputError } from "@socialrec/graph-data";
import { z } from "zod";

const MOST_BYTES = 256 * 2 ** 20;

async function textOf(path: string): Promise<string> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new InputError(`Cannot read ${path}: ${error.code === "ENOENT" ? "there is no such file" : error.message}.`);
  };
  if ((await stat(path).catch(refuse)).size > MOST_BYTES)
    throw new InputError(`${path} is larger than ${MOST_BYTES / 2 ** 20} MB. Give only its latest lines.`);
  const bytes = await readFile(path).catch(refuse);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Reads a file with one JSON object on each line. A fault is an `InputError` that names the line. */
export async function readJsonLines<Line>(path: string, schema: z.ZodType<Line>): Promise<Line[]> {
  const lines = (await textOf(path)).split(/\r\n?|\n/).flatMap((text, at) => {
    if (text.trim() === "") return [];
    let value: unknown;
    try {
      // Trimming also drops the byte order mark of a file that was appended to another.
      value = JSON.parse(text.trim());
    } catch {
      throw new InputError(`${path}, line ${at + 1}: this is not JSON. Each line must hold one whole object.`);
    }
    const { success, data, error } = schema.safeParse(value);
    if (success) return [data];
    const [{ path: key, message }] = error.issues;
    throw new InputError(`${path}, line ${at + 1}: ${key.length > 0 ? `${z.core.toDotPath(key)}: ` : ""}${message}.`);
  });
  if (lines.length === 0) throw new InputError(`${path} is empty.`);
  return lines;
}
