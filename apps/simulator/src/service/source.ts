// Where the serving run comes from: a folder, and with --live its log of changes too.
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_POLICY } from "@socialrec/crs-policy";
import type { LiveRun } from "@socialrec/live";
import type { Run } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { canConverse, type LiveOptions, rulesOf } from "../live";

export interface Source {
  /** Read it anew for each request and after each `await`, since a run that has been replaced is disposed of. */
  readonly run: Run;
  /** When that run was saved, in milliseconds since 1970. */
  readonly savedAt: number;
  /** Present if the service takes changes. */
  readonly live?: LiveRun;
  /** Reads the folder again. Rejects, and keeps the old run, if the new one cannot do its work. */
  reload(): Promise<Run>;
  close(): Promise<void>;
}

type Prepare = (run: Run) => Promise<void>;

/** A run that changes only when the folder is read again. */
async function openFixed(folder: string, options: LiveOptions, prepare: Prepare): Promise<Omit<Source, "savedAt">> {
  const open = async (): Promise<Run> => {
    const opened = await openRun(folder, options);
    await prepare(opened).catch((error: unknown) => {
      opened.dispose();
      throw error;
    });
    return opened;
  };
  const fixed = {
    run: await open(),
    async reload(): Promise<Run> {
      const [next, old] = [await open(), fixed.run];
      fixed.run = next;
      old.dispose();
      return next;
    },
    close: async () => fixed.run.dispose(),
  };
  return fixed;
}

export interface SourceHooks {
  report(message: string): void;
  /** With --live: the folder has a new run, which waits for `reload`. */
  onNewRun(): void;
  /** A run has been tried, and serves once this resolves. */
  beforeSwap(run: Run): Promise<void>;
}

export async function openSource(
  folder: string,
  options: LiveOptions & { readonly live: boolean },
  { beforeSwap, ...hooks }: SourceHooks,
): Promise<Source> {
  let savedAt = 0;
  let mustConverse = false;
  // A run builds its model and policy on first use. Using it here finds its faults before any request can.
  const prepare: Prepare = async (run) => {
    const { mtimeMs } = await stat(join(folder, "manifest.json"));
    const user = run.snapshot.users.ids.find((id) => id !== "");
    // The old run answers requests meanwhile.
    if (savedAt > 0) await run.warmUp({ planner: options.policy === DEFAULT_POLICY });
    run.recommend({ user });
    await new Promise(setImmediate);
    if (mustConverse || canConverse(run)) run.next({ ...rulesOf(options), user });
    await beforeSwap(run);
    mustConverse = canConverse(run);
    savedAt = mtimeMs;
  };
  const live = options.live
    ? await (await import("@socialrec/live")).openLive(folder, { ...options, ...hooks, prepare })
    : undefined;
  const opened = live ?? (await openFixed(folder, options, prepare));
  return {
    live,
    get run() {
      return opened.run;
    },
    get savedAt() {
      return savedAt;
    },
    reload: () => opened.reload(),
    close: () => opened.close(),
  };
}
