import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../../errors";
import { LIMITS } from "../../limits";
import { faultAt } from "../table";
import { checkUnpacked, unreadable } from "./guard";

export interface TextFile {
  readonly path: string;
  readonly name: string;
  readonly encoding: string;
}

/** Characters in the first piece, which is what a table is judged by, and bytes to read at once. */
const PIECE = 2 ** 18;
/** Bytes in a later piece. Its rows are dead before the garbage collector has to move them. */
const SMALL_PIECE = 2 ** 15;

async function* bytesOf({ path, name }: TextFile): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: PIECE });
  const gunzip = /\.gz$/i.test(path) ? createGunzip({ chunkSize: PIECE }) : undefined;
  let size = 0;
  try {
    // A failure reaches the loop, so the pipeline's callback has nothing to do.
    for await (const bytes of gunzip ? pipeline(file, gunzip, () => {}) : file) {
      size += bytes.length;
      checkUnpacked(name, gunzip?.bytesWritten ?? size, size, LIMITS.streamedBytes);
      for (let at = 0; at < bytes.length; at += SMALL_PIECE) yield bytes.subarray(at, at + SMALL_PIECE);
    }
  } catch (error) {
    throw unreadable(name, gunzip ? "gzip" : "a file", error);
  } finally {
    file.destroy();
  }
}

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

function decoderOf({ encoding }: TextFile): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`Unknown encoding "${encoding}". Usual ones are windows-1252, utf-16le and shift_jis.`);
  }
}

/** The file's text in pieces of any length, with "\n" for every kind of line end. */
export async function* textOf(file: TextFile): AsyncGenerator<string> {
  const decoder = decoderOf(file);
  let [line, text] = [1, ""];
  const notText = (before: string): InputError =>
    faultAt(
      file.name,
      line + countLines(before),
      `this is not ${decoder.encoding.toUpperCase()} text. Save the file as UTF-8, or name its encoding, as in ` +
        `--encoding "${file.name}=windows-1252" (Excel's "CSV") or utf-16le (its "Unicode text").`,
    );
  const append = (bytes?: Buffer): void => {
    try {
      text += decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      const lenient = new TextDecoder(file.encoding).decode(bytes);
      // The first bytes may be the end of a character that the last piece began.
      throw notText(text + lenient.slice(0, Math.max(0, lenient.indexOf("\ufffd", 3))));
    }
    if (text.includes("\0")) {
      const cause = `a NUL character is not text. Remove it or, if this is UTF-16, use --encoding "${file.name}=utf-16le".`;
      throw faultAt(file.name, line + countLines(text.slice(0, text.indexOf("\0"))), cause);
    }
  };
  const take = (length: number): string => {
    const raw = text.slice(0, length);
    const piece = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
    text = text.slice(length);
    line += countLines(piece);
    return piece;
  };
  let size = PIECE;
  for await (const bytes of bytesOf(file)) {
    if (text.length >= size) {
      // A final "\r" waits, as its "\n" may come next.
      yield take(text.length - Number(text.endsWith("\r")));
      size = 2;
    }
    append(bytes);
  }
  append();
  yield take(text.length);
}

export interface Lines {
  /** Whole lines. */
  readonly text: string;
  readonly firstLine: number;
  readonly last: boolean;
}

export function checkLineLength(name: string, line: number, length: number): void {
  if (length <= LIMITS.lineLength) return;
  throw faultAt(name, line, `the row is longer than ${LIMITS.lineLength} characters, the limit. Is a quote left open?`);
}

/** The file's text, cut at line ends. */
export async function* linesOf(file: TextFile): AsyncGenerator<Lines> {
  let [firstLine, whole, open] = [1, "", ""];
  for await (const piece of textOf(file)) {
    // Lines wait for the next piece, so that the last ones can be marked as such.
    if (whole !== "") yield { text: whole, firstLine, last: false };
    firstLine += countLines(whole);
    const end = piece.lastIndexOf("\n") + 1;
    checkLineLength(file.name, firstLine, open.length + (end > 0 ? piece.indexOf("\n") : piece.length));
    [whole, open] = end > 0 ? [open + piece.slice(0, end), piece.slice(end)] : ["", open + piece];
  }
  yield { text: whole + open, firstLine, last: true };
}
