/** Something the caller gave cannot be used. The message names the cause and, where there is one, the way out. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A value for a message: in quotes, on one line, and cut if it is long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Any value for a message. A list or an object is only named, since it may be of any size and depth. */
export function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null && !(value instanceof Date) ? "an object" : String(value);
}
