// One job across threads. Every thread, the caller's too, takes the next piece from a shared counter. The caller never
// waits for a worker to start, and never needs its event loop, so the calls built on this can stay synchronous.
// Pool libraries offer neither: they hand every task to a worker, and answer with a promise.
import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from "node:worker_threads";
import type { OpenTask } from "@socialrec/algorithms";
import { type Invitation, moveOutput, NEXT, newCounters, Output, REPLIES, type Reply } from "./messages";
import { pack, type Size, sizeOf } from "./parcel";
import { type Pool, workersWithRoom } from "./pool";

/** The pace at which an input is copied into shared memory and out again. */
const BYTES_PER_MS = 500_000;
/** A piece that is this late, and later than three of the caller's own take, is done again: its worker may have died. */
const PATIENCE_MS = 200;

export class SharedJob<Result> {
  private readonly counters: Int32Array;
  private readonly ports = new Map<Worker, MessagePort>();
  private readonly results = new Map<number, Result>();
  private readonly pieceMs = { last: 0, longest: 0 };
  private limits?: Size & { readonly workers: number };
  private packed?: unknown;
  private failure?: string;

  constructor(
    private readonly pool: Pool,
    private readonly mostWorkers: number,
    private readonly job: Pick<Invitation, "task" | "input">,
    private readonly own: OpenTask<Result>,
  ) {
    this.counters = newCounters(own.pieces);
  }

  *inOrder(): Generator<Result> {
    try {
      for (let piece = 0; piece < this.own.pieces; piece++) {
        while (!this.results.has(piece)) this.advance(piece);
        const result = this.results.get(piece) as Result;
        this.results.delete(piece);
        yield result;
      }
      // A fault of the job itself has been thrown by now, since this thread did the failed piece again.
      if (this.failure !== undefined) this.pool.fail(this.failure);
    } finally {
      Atomics.store(this.counters, NEXT, this.own.pieces);
      for (const port of this.ports.values()) port.close();
    }
  }

  private advance(awaited: number): void {
    const replies = Atomics.load(this.counters, REPLIES);
    this.collect(awaited);
    if (this.results.has(awaited)) return;
    this.invite();
    const piece = Atomics.add(this.counters, NEXT, 1);
    if (piece < this.own.pieces) this.run(piece);
    else if (this.failure !== undefined || this.noReplySince(replies)) this.takeOver(awaited);
  }

  /** Does a piece that a worker took. If that worker got as far as writing the output, only the result is missing. */
  private takeOver(piece: number): void {
    const output = moveOutput(this.counters, piece, Output.open, Output.settled);
    if (output !== Output.beingWritten) this.run(piece, output === Output.open);
  }

  private noReplySince(replies: number): boolean {
    const patience = Math.max(PATIENCE_MS, 3 * this.pieceMs.longest);
    return Atomics.wait(this.counters, REPLIES, replies, patience) === "timed-out";
  }

  private run(piece: number, writes = true): void {
    const started = performance.now();
    const result = this.own.run(piece, () => writes);
    this.results.set(piece, result);
    this.pieceMs.last = performance.now() - started;
    this.pieceMs.longest = Math.max(this.pieceMs.longest, this.pieceMs.last);
    this.pool.noteWork(this.pieceMs.last);
  }

  private collect(awaited: number): void {
    for (const port of this.ports.values()) {
      for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port)) {
        const reply = received.message as Reply;
        if ("failure" in reply) this.failure = reply.failure;
        else if (reply.piece >= awaited) this.results.set(reply.piece, reply.result as Result);
      }
    }
  }

  /** Brings in as many workers as the work that is left can repay. */
  private invite(): void {
    const { pool, counters } = this;
    const { pieces } = this.own;
    const left = pieces - Atomics.load(counters, NEXT);
    const aheadMs = left * this.pieceMs.last;
    const wanted = Math.min(pool.wanted(aheadMs), this.mostWorkers, left - 1);
    if (wanted < 1 || this.failure !== undefined) return;
    this.limits ??= this.measure();
    if (this.packed === undefined && this.limits.toCopy / BYTES_PER_MS > 1 + aheadMs / 4) return;
    const count = Math.min(wanted, this.limits.workers);
    pool.growTo(count);
    for (const worker of pool.workers.slice(0, count)) {
      if (this.ports.has(worker)) continue;
      this.packed ??= pack(this.job.input);
      const { port1, port2: replies } = new MessageChannel();
      this.ports.set(worker, port1);
      const invitation: Invitation = { task: this.job.task, input: this.packed, pieces, counters, replies };
      worker.postMessage(invitation, [replies]);
    }
  }

  private measure(): Size & { readonly workers: number } {
    const size = sizeOf(this.job.input);
    const workers = Number.isFinite(size.bytes) ? workersWithRoom(size, this.pool.workers.length) : 0;
    return { ...size, workers };
  }
}
