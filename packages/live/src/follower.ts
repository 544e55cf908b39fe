// One run, and how far through the log it is.
import { setImmediate } from "node:timers/promises";
import { InputError, Overlap, type Run } from "@socialrec/models";
import { type Changes, countChanges, KINDS, type LoggedChanges } from "./changes";
import type { ChangeLog, Entry } from "./log";

type Interactions = NonNullable<Changes["interactions"]>;

export interface Pace {
  /** How many changes to apply at a time, if more than a page. */
  readonly step?: number;
  readonly signal?: AbortSignal;
}

/** The `step` for a run that answers no requests yet. It makes a start several times quicker. */
export const UNSERVED_STEP = 250_000;

const YEAR = 365 * 86_400_000;

/** Whether it matters if earlier interactions are applied before these changes or after. */
function dependsOnOrder({ forget, erased, conversations, items = [] }: LoggedChanges): boolean {
  return Boolean(forget || erased || conversations?.length) || items.some(({ product }) => product !== undefined);
}

export class Follower {
  /** The run holds every change up to here. */
  position = 0;
  /** Changes that were acknowledged under another run, and that this one refuses. */
  skipped = 0;
  /** For a run that was trained from data, which may hold the interactions up to `until` already. */
  private overlap?: { readonly data: Overlap; readonly until: number };
  /** The run's users by the hash of their id, and how many of them have been hashed. */
  private readonly hashed = { users: new Map<string, number>(), count: 0 };

  /** Whether the run's data has dates of the past year, or no interactions yet, so that the clock's time can stand beside them. */
  readonly isCurrent: boolean;

  private constructor(
    readonly run: Run,
    private readonly log: ChangeLog,
    private readonly warn: (message: string) => void,
  ) {
    const now = Date.now();
    const { item, time } = run.dataset.snapshot.toData().interactions;
    this.isCurrent = time?.some((one) => Math.abs(now - one) < YEAR) || item.length === 0;
  }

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

  /** Applies the log up to its head, and lets other work run after each step. */
  async catchUp(head: number, { signal, step = 0 }: Pace): Promise<void> {
    const entries: Entry[] = [];
    for await (const page of this.log.pages(this.position, head)) {
      entries.push(...page);
      if (page[page.length - 1].position - this.position < step) continue;
      this.apply(entries.splice(0));
      await setImmediate(undefined, { signal });
    }
    this.apply(entries);
  }

  /** Applies the batches that follow `position`. Interactions are gathered, since an update copies each of its users' rows. */
  apply(entries: readonly Entry[]): void {
    const gathered: Interactions[number][] = [];
    const flush = (): void => {
      if (gathered.length > 0) this.update({ interactions: gathered.splice(0) });
    };
    for (const { position, changes } of entries) {
      const { interactions = [], ...others } = changes;
      const fresh = this.unknownInteractions(position, interactions);
      if (dependsOnOrder(others)) {
        flush();
        this.update(this.withErased({ ...others, interactions: fresh }));
      } else {
        gathered.push(...fresh);
        if (countChanges(others) > 0) this.update(others);
      }
      this.position = position;
    }
    flush();
  }

  private unknownInteractions(position: number, rows: Interactions): Interactions {
    if (this.overlap && position > this.overlap.until) this.overlap = undefined;
    const { run, overlap } = this;
    if (!overlap) return rows;
    const isBad = (row: Interactions[number]): boolean =>
      refusalOf(() => run.check({ interactions: [row] })) !== undefined;
    return rows.filter((row) => isBad(row) || !overlap.data.holds(row, run.snapshot));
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
