/** Values that cannot be compared, such as lists of two lengths. Every socialrec package gives bad input this `name`. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
