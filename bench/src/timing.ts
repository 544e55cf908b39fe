export function secondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** Of an even number of values, the greater of the middle two. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Rounds of each timing, of which the median counts. */
export const ROUNDS = 3;

/** For work that may be asynchronous. */
export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ seconds: number; result: Result }> {
  const started = performance.now();
  const result = await work();
  return { seconds: (performance.now() - started) / 1000, result };
}

/** The seconds of each round. */
export async function timedRounds(work: () => unknown): Promise<number[]> {
  const seconds: number[] = [];
  while (seconds.length < ROUNDS) seconds.push((await timed(work)).seconds);
  return seconds;
}
