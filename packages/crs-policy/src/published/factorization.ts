import { type Person, userOf } from "@socialrec/graph-data";
import type { Factorization, Vectors } from "../scorer";

/** vector += factor · row. */
export function addRow(vector: Float32Array, { width, values }: Vectors, row: number, factor = 1): void {
  for (let d = 0, at = row * width; d < width; d++) vector[d] += factor * values[at + d];
}

/** A user's own vector. A newcomer gets the mean of their items', and a guest zeros. */
export function personVector({ users, items }: Factorization, person: Person): Float32Array {
  const vector = new Float32Array(items.width);
  const user = userOf(person);
  const own = typeof person === "number" ? [] : person.history.items;
  if (user !== undefined) addRow(vector, users, user);
  else for (const item of own) addRow(vector, items, item, 1 / own.length);
  return vector;
}
