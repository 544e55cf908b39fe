// Work in numbered pieces. How a job is cut never depends on the threads, and a piece's result depends on nothing but
// the job's input, so any thread may do any piece and the results are the same.
import { InputError } from "@socialrec/graph-data";
import { tf } from "@socialrec/tensor";

/** A kind of job. `node/threads/worker.ts` lists them all. */
export interface Task<Input, Result> {
  readonly name: string;
  /** Called once by each thread that takes part. The input is plain data, and whatever has a recipe (`recipes.ts`). */
  open(input: Input): OpenTask<Result>;
}

export interface OpenTask<Result> {
  readonly pieces: number;
  /** An array of the input that the pieces fill. Unless it is in shared memory, the job stays on the calling thread. */
  readonly output?: Float32Array;
  /**
   * The result is plain data, whose arrays nothing else holds. A piece may also write to its own part of
   * `output`, as its last step and only if `stillOurs` says so: a thread that is late may have lost the piece to another.
   */
  run(piece: number, stillOurs: () => boolean): Result;
  close?(): void;
}

/** Does a job with the help of up to this many workers. The `/node` entry supplies it. */
type Crew = <Input, Result>(
  task: Task<Input, Result>,
  input: Input,
  own: OpenTask<Result>,
  workers: number,
) => Iterable<Result>;

let crew: Crew | undefined;
let threads = 1;

export function setCrew(given: Crew): void {
  crew = given;
}

export function setThreads(count: number): void {
  if (!Number.isInteger(count) || count < 1)
    throw new InputError(`threads must be a whole number of at least 1, not ${count}.`);
  threads = count;
}

/** The tensorflow back end has threads of its own. */
function activeCrew(): Crew | undefined {
  return threads > 1 && tf.getBackend() === "wasm" ? crew : undefined;
}

/** Memory that other threads can read without a copy, if there are any. */
export function sharedFloats(length: number): Float32Array {
  return activeCrew() ? new Float32Array(new SharedArrayBuffer(4 * length)) : new Float32Array(length);
}

/** The results of a job's pieces, in order. The caller must not change the input until the last has been read. */
export function* inPieces<Input, Result>(task: Task<Input, Result>, input: Input): Generator<Result> {
  const own = task.open(input);
  try {
    const share = own.pieces > 1 && !(own.output?.buffer instanceof ArrayBuffer) ? activeCrew() : undefined;
    if (share) yield* share(task, input, own, threads - 1);
    else for (let piece = 0; piece < own.pieces; piece++) yield own.run(piece, () => true);
  } finally {
    own.close?.();
  }
}

/** Cuts 0 … total into runs of a given size. */
export function inRunsOf<Result>(
  size: number,
  total: number,
  run: (start: number, end: number) => Result,
): OpenTask<Result> {
  return { pieces: Math.ceil(total / size), run: (piece) => run(piece * size, Math.min(total, (piece + 1) * size)) };
}
