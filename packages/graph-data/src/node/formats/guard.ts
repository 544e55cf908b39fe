import { InputError } from "../../errors";
import { LIMITS } from "../../limits";

/** Below this size a packed file may have any ratio. */
const HARMLESS_BYTES = 8 * 2 ** 20;

function mebibytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20).toLocaleString("en-US")} MiB`;
}

export function checkSize(name: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const wayOut = limit < LIMITS.streamedBytes ? " CSV and JSON Lines files can be much larger." : "";
  throw new InputError(`${name} holds ${mebibytes(bytes)} or more; the limit is ${mebibytes(limit)}.${wayOut}`);
}

export function checkUnpacked(name: string, packed: number, unpacked: number, limit: number): void {
  checkSize(name, unpacked, limit);
  if (unpacked <= Math.max(HARMLESS_BYTES, packed * LIMITS.unpackRatio)) return;
  throw new InputError(
    `${name} unpacks to more than ${LIMITS.unpackRatio} times its size, the limit. If that is right, give it as plain text.`,
  );
}

export function checkCells(name: string, cells: number): void {
  if (cells <= LIMITS.cells) return;
  throw new InputError(`${name} spans ${cells} cells at once; the limit is ${LIMITS.cells}. Save it as CSV.`);
}

/** Whatever the system or a parser throws over a file, as one of our errors. */
export function unreadable(name: string, form: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = error instanceof Error ? error.message : String(error);
  return new InputError(`${name} cannot be read as ${form}: ${cause.slice(0, 200).replace(/\s+/g, " ")}.`, {
    cause: error,
  });
}
