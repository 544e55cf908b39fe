// Work in numbered pieces. How a job is cut never depends on the threads, and a piece's result depends on nothing but
// the job's input, so any thread may do any piece and the results are the same.
import { InputError } from "@socialrec/graph-data";
import { tf } from "@socialrec/tensor";

/** A kind of job. `node/threads/worker-job.ts` in `models` lists them all. */
export interface Task<Input, Result> {
  readonly name: string;
  /** Called once by each thread that takes part. The input is plain data, and objects that have a spec (`specs.ts`). */
  open(input: Input): OpenTask<Result>;
}

export interface OpenTask<Result> {
  readonly pieces: number;
  /** An array of the input that the pieces fill. Unless it is in shared memory, the job stays on the calling thread. */
  readonly output?: Float32Array;
  /** The result is plain data, whose arrays nothing else holds. A piece is run again if its worker fails. */
  run(piece: number): Result;
  close?(): void;
}

/** Gives a job's results in order, with the help of up to this many workers. The `/node` entry of `models` supplies it. */
export type Executor = <Input, Result>(
  job: { readonly task: string; readonly input: Input },
  own: OpenTask<Result>,
  workers: number,
) => Iterable<Result>;

let executor: Executor | undefined;
let threads = 1;

export function setExecutor(given: Executor): void {
  executor = given;
}

export function setThreads(count: number): void {
  if (!Number.isInteger(count) || count < 1)
    throw new InputError(`threads must be a whole number of at least 1, not ${count}.`);
  threads = count;
}

/** There is none on the tensorflow back end, which has threads of its own. */
function activeExecutor(): Executor | undefined {
  return threads > 1 && tf.getBackend() === "wasm" ? executor : undefined;
}

/** Memory that other threads can read without a copy, if there are any. */
export function sharedFloats(length: number): Float32Array {
  return activeExecutor() ? new Float32Array(new SharedArrayBuffer(4 * length)) : new Float32Array(length);
}

/** The results of a job's pieces, in order. The caller must not change the input until the last has been read. */
export function* inPieces<Input, Result>(task: Task<Input, Result>, input: Input): Generator<Result> {
  const own = task.open(input);
  try {
    const execute = own.pieces > 1 && !(own.output?.buffer instanceof ArrayBuffer) ? activeExecutor() : undefined;
    if (execute) yield* execute({ task: task.name, input }, own, threads - 1);
    else for (let piece = 0; piece < own.pieces; piece++) yield own.run(piece);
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
