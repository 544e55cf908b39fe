// How many workers the memory holds.
import { freemem, totalmem } from "node:os";

/** What a worker gains once it serves: the cache of scores, and requests. */
const GROWTH_BYTES = 100 * 2 ** 20;

/** Within the container's limit, if there is one. */
export function freeMemory(): number {
  // macOS does not count its file cache as free, so it has almost nothing free.
  const free = process.platform === "darwin" ? totalmem() / 2 : freemem();
  return Math.min(free, (process.constrainedMemory() || Infinity) - process.memoryUsage.rss());
}

/**
 * One at least. Each holds two runs during a swap.
 * @param bytes a worker's peak once it has opened the run
 * @param refreshes whether to leave one worker's room for training
 */
export function workersThatFit(free: number, bytes: number, refreshes: boolean): number {
  return Math.max(1, Math.floor(free / (2 * bytes + GROWTH_BYTES)) - Number(refreshes));
}
