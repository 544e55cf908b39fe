/** The back end cannot do the job: it is not installed, or the job does not fit its memory. */
export class BackendError extends Error {
  override readonly name: string = "BackendError";
}

/** Guards the kernels, which trust their sizes: a wrong one would read or write other tensors' memory. */
export function assertShape(
  call: string,
  argument: string,
  actual: readonly number[],
  expected: readonly number[],
): void {
  if (actual.length === expected.length && actual.every((size, axis) => size === expected[axis])) return;
  throw new RangeError(`${call}: ${argument} has shape [${actual}], but [${expected}] is needed.`);
}

export function assertIndices(call: string, indices: Int32Array, bound: number): void {
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] >>> 0 >= bound) throw new RangeError(`${call}: index ${indices[i]} is outside 0 … ${bound - 1}.`);
  }
}
