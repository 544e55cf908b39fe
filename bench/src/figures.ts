// What every benchmark measures with, and the one shape in which it reports.
import { type Output, table } from "@socialrec/common";

/** Numbers by their units, such as `seconds`. */
export type Figures = Record<string, number>;

export function rounded(value: number): number {
  return Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
}

export function outputOf(figures: Figures): Output {
  const rows = Object.entries(figures).map(([unit, value]) => [String(rounded(value)), unit]);
  return { json: figures, text: table(["figure", "unit"], rows) };
}

/** The same figures, each with a name before its unit. */
export function named(name: string, figures: Figures): Figures {
  return Object.fromEntries(Object.entries(figures).map(([unit, value]) => [`${name}: ${unit}`, value]));
}

export function megabytes(bytes: number): number {
  return Math.round(bytes / 2 ** 20);
}

export function peakMegabytes({ maxRSS }: NodeJS.ResourceUsage): number {
  return megabytes(1024 * maxRSS);
}

/** Between two values, the greater. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function latencies(milliseconds: readonly number[]): Figures {
  return { "ms, median": median(milliseconds), "ms, p99": quantile(milliseconds, 0.99) };
}

export function secondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** For work that may be asynchronous. */
export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ seconds: number; result: Result }> {
  const started = performance.now();
  const result = await work();
  return { seconds: (performance.now() - started) / 1000, result };
}

/** Rounds of each timing, of which the median counts. */
export const ROUNDS = 3;
