/** Something the caller gave cannot be used. The message names the cause and, where there is one, the way out. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
