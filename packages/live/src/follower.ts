// One run, and how far through the log it is.
import { setImmediate } from "node:timers/promises";
import { InputError, Overlap, type Run } from "@socialrec/models";
import { type Changes, KINDS, type LoggedChanges } from "./changes";
import type { ChangeLog, Entry } from "./log";

type Interactions = NonNullable<Changes["interactions"]>;

export class Follower {
  /** The run holds every change up to here. */
  position = 0;
  /** Changes that were acknowledged under another run, and that this one refuses. */
  skipped = 0;
  /** For a run that was trained from data, which may hold the interactions up to `until` already. */
  private overlap?: { readonly data: Overlap; readonly until: number };
  /** The run's users by the hash of their id, and how many of them have been hashed. */
  private readonly hashed = { users: new Map<string, number>(), count: 0 };

  private constructor(
    readonly run: Run,
    private readonly log: ChangeLog,
    private readonly warn: (message: string) => void,
  ) {}

  /** Starts where the run's training left off in this log, or else at its beginning. */
  static async start(run: Run, log: ChangeLog, warn: (message: string) => void): Promise<Follower> {
    const follower = new Follower(run, log, warn);
    const { log: trainedOn, snapshotFingerprint, dataFingerprint } = run.manifest;
    if (trainedOn?.id === log.id) follower.position = trainedOn.position;
    else {
      const until = await log.firstSeen(snapshotFingerprint ?? dataFingerprint);
      if (until > 0) follower.overlap = { data: new Overlap(run.snapshot), until };
    }
    return follower;
  }

  /** Applies the log up to its head, a page at a time. */
  async catchUp(head: number, signal?: AbortSignal): Promise<void> {
    for await (const page of this.log.pages(this.position, head)) {
      this.apply(page);
      await setImmediate(undefined, { signal });
    }
  }

  /** Applies the batches that follow `position`. Those in a row that hold only interactions become one update. */
  apply(entries: readonly Entry[]): void {
    let interactions: Interactions[number][] = [];
    const flush = (): void => {
      if (interactions.length > 0) this.update({ interactions });
      interactions = [];
    };
    for (const { position, changes } of entries) {
      const fresh = this.unknownInteractions(position, changes.interactions ?? []);
      if (Object.keys(changes).every((kind) => kind === "interactions")) interactions.push(...fresh);
      else {
        flush();
        this.update(this.withErased({ ...changes, interactions: fresh }));
      }
      this.position = position;
    }
    flush();
  }

  private unknownInteractions(position: number, rows: Interactions): Interactions {
    if (this.overlap && position > this.overlap.until) this.overlap = undefined;
    const data = this.overlap?.data;
    return data
      ? rows.filter((row) => refusalOf(() => this.run.check({ interactions: [row] })) || !data.holds(row))
      : rows;
  }

  /** An export may still hold a user who was erased from the log, so they are found by their hash and forgotten again. */
  private withErased({ erased, ...changes }: LoggedChanges): Changes {
    if (erased === undefined) return changes;
    const { hashed } = this;
    const { ids } = this.run.snapshot.users;
    for (; hashed.count < ids.length; hashed.count++) hashed.users.set(this.log.hash(ids[hashed.count]), hashed.count);
    return { ...changes, forget: erased.flatMap((hash) => ids[hashed.users.get(hash) ?? -1] || []) };
  }

  /**
   * A batch was checked by the run that took it, and a later run may refuse a row of it: a field has become a number, say.
   * The other rows still count, and the row stays in the log.
   */
  private update(changes: Changes): void {
    if (!refusalOf(() => this.run.update(changes))) return;
    for (const kind of KINDS) {
      for (const row of changes[kind] ?? []) {
        const refusal = refusalOf(() => this.run.update({ [kind]: [row] }));
        if (refusal && this.skipped++ === 0) {
          this.warn(`This run refuses a change in the log, and skips all that it refuses. ${refusal.message}`);
        }
      }
    }
  }
}

function refusalOf(call: () => unknown): InputError | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
