// The three functions of `util` and `os` that tfjs-node's kernels call. Node 23 removed the first two.
export const { isArray } = Array;
export const isNullOrUndefined = (value: unknown): boolean => value === null || value === undefined;
/** TensorFlow has no build for a big-endian machine. */
export const endianness = (): string => "LE";
