// A group of batches, written in one transaction so that they share one wait for the disk.
import { InputError } from "@socialrec/models";
import { type Changes, countChanges, KINDS } from "./changes";
import type { Follower } from "./follower";
import { type ChangeLog, type NewEntry, PAGE, type Stamp } from "./log";

export const LIMITS = {
  /** Rows of all kinds in one batch. */
  changes: 10_000,
  idLength: 200,
  /** Rows that may wait for the database. */
  waiting: 200_000,
} as const;

export interface Receipt {
  /** The batch's place in the log. */
  readonly position: number;
  /** True if a batch with this id was there already, and nothing was added. */
  readonly duplicate: boolean;
}

/** An id was used before, for other changes. */
export class ConflictError extends InputError {
  override readonly name = "ConflictError";
}

export interface Batch {
  readonly changes: Changes;
  readonly count: number;
  readonly id?: string;
}

/** Checks what needs no run. */
export function batchOf(given: Changes & { readonly id?: string | number | null }): Batch {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new InputError(`Changes are an object with some of these lists: ${KINDS.join(", ")}.`);
  }
  const { id, ...changes } = given;
  const text = id === undefined || id === null ? undefined : Number.isSafeInteger(id) ? String(id) : id;
  if (text !== undefined && (typeof text !== "string" || text === "" || text.length > LIMITS.idLength)) {
    throw new InputError(`"id" must be a whole number, or text of 1 to ${LIMITS.idLength} characters.`);
  }
  const notList = KINDS.find((kind) => changes[kind] !== undefined && !Array.isArray(changes[kind]));
  if (notList) throw new InputError(`"${notList}" must be a list.`);
  const count = countChanges(changes);
  if (count <= LIMITS.changes) return { changes, count, id: text };
  throw new InputError(`A batch has at most ${LIMITS.changes} changes, and this one has ${count}. Split it.`);
}

/** How many of the waiting batches go into the next transaction. */
export function groupSize(waiting: readonly Batch[], { run }: Follower): number {
  // Batches of one group are checked apart. Two could give a new field different kinds, so one that adds a field is the last.
  const { fields } = run.snapshot.catalogue;
  const addsField = ({ items = [] }: Changes): boolean =>
    items.some((row) => Object.keys(row?.fields ?? {}).some((name) => !fields.has(name.toLowerCase())));
  let total = 0;
  for (const [at, { changes, count }] of waiting.entries()) {
    total += count;
    if (total >= PAGE || addsField(changes)) return at + 1;
  }
  return waiting.length;
}

/** Empty lists are left out. Dates become ISO text and big integers digits, which mean the same. */
function toJson(changes: Changes): string {
  const lists = Object.fromEntries(KINDS.flatMap((kind) => (changes[kind]?.length ? [[kind, changes[kind]]] : [])));
  try {
    return JSON.stringify(lists, (_, value) => (typeof value === "bigint" ? String(value) : value));
  } catch (error) {
    throw new InputError(`The changes cannot be written as JSON: ${(error as Error).message}`);
  }
}

/** Gives the time of its arrival to what has none. Otherwise trends would stand still, and a refresh take it for the oldest. */
function dated(changes: Changes): Changes {
  const time = Date.now();
  const undated = (row: { readonly time?: unknown }): boolean => row.time === undefined || row.time === null;
  const { interactions, conversations } = changes;
  if (!interactions?.some(undated) && !conversations?.some(undated)) return changes;
  return {
    ...changes,
    interactions: interactions?.map((row) => (undated(row) ? { ...row, time } : row)),
    conversations: conversations?.map((line) => (undated(line) ? { ...line, time } : line)),
  };
}

/**
 * Checks the batches against a run that has caught up under the writer's lock, so that nothing enters the log which its
 * followers would refuse. Once they are durable, it applies them.
 * @returns for each batch, its receipt or the reason for refusing it
 * @throws LogUnavailableError, after which the batches may or may not be in the log
 */
export async function commit(
  log: ChangeLog,
  follower: Follower,
  group: readonly Batch[],
): Promise<(Receipt | Error)[]> {
  const keys = group.map(({ id }) => (id === undefined ? null : log.hash(`id ${id}`)));
  const entries: NewEntry[] = [];
  const outcomes = await log.write(async (writer, head) => {
    while (follower.position < head) follower.apply(await writer.read(follower.position));
    const given = keys.filter((key) => key !== null);
    const seen = new Map<string | null, Stamp>();
    for (const stamp of given.length > 0 ? await writer.find(given) : []) seen.set(stamp.key, stamp);

    // The run is past the head only if the database was restored from an older copy.
    let { position } = follower;
    const add = ({ changes, count, id }: Batch, key: string | null): Receipt => {
      const before = key === null ? undefined : seen.get(key);
      if (!before) follower.run.check(changes);
      const json = toJson(changes);
      const digest = key && log.hash(json);
      if (before && (before.digest ?? digest) !== digest) {
        throw new ConflictError(`The id ${JSON.stringify(id)} was used for other changes. Give each batch its own.`);
      }
      if (before || count === 0) return { position: before?.position ?? position, duplicate: before !== undefined };
      position += count;
      const stored = follower.isCurrent ? dated(changes) : changes;
      const forgets = Boolean(changes.forget?.length);
      const entry = { position, key, digest, forgets, json: stored === changes ? json : toJson(stored) };
      entries.push(entry);
      seen.set(key, entry);
      return { position, duplicate: false };
    };
    const outcomes = group.map((batch, at) => {
      try {
        return add(batch, keys[at]);
      } catch (error) {
        return error as Error;
      }
    });
    if (entries.length > 0) await writer.insert(entries);
    return outcomes;
  });
  // From the JSON, so that this run gets exactly what a restart or another process will get.
  follower.apply(entries.map(({ position, json }) => ({ position, changes: JSON.parse(json) })));
  return outcomes;
}
