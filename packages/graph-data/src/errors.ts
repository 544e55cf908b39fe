/** Something the caller gave cannot be used. The message names the cause and, where there is one, the way out. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A value for a message: in quotes, on one line, and cut if it is long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
