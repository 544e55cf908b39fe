// Training again on a run's data and its log.
import {
  type BackendOptions,
  type Dataset,
  datasetFromSnapshot,
  InputError,
  type ModelName,
  type Monitoring,
  type Run,
  train,
} from "@socialrec/models";
import { updateRun } from "@socialrec/models/node";
import type { Changes } from "./changes";
import { eraseForgotten, forgottenUntil } from "./erase";
import { Follower, UNSERVED_STEP } from "./follower";
import { type ChangeLog, databaseUrlOf, hasLogFile, type LogOptions, openLogOf } from "./log";

type Conversations = NonNullable<Changes["conversations"]>;

const MAX_CONVERSATIONS = 100_000;

export interface RefreshOptions extends LogOptions, BackendOptions, Monitoring {
  /** Told, in a sentence, of changes and conversations that cannot be used. */
  readonly report?: (message: string) => void;
}

export interface Refreshed {
  /** The new run, as it was saved. Dispose of it. */
  readonly run: Run;
  /** How many changes of the log the old run had not been trained on. Absent if there is no log. */
  readonly changes?: number;
}

/** The run's data as it is now, split as it was before where that can be done. */
function datasetOf({ snapshot, dataset: { splitBy }, manifest: { seed } }: Run): Dataset {
  const needsTimes = splitBy === "time" || splitBy === "leave-last-out";
  const keep =
    splitBy !== "given" && !(needsTimes && (snapshot.toData().interactions.time?.some(Number.isNaN) ?? true));
  return datasetFromSnapshot(snapshot, { seed, splitBy: keep ? splitBy : undefined });
}

/** The latest conversations up to a position, less those of forgotten users. The planner learns from them anew each time. */
async function conversationsIn(log: ChangeLog, until: number): Promise<Conversations> {
  const { isForgotten } = await forgottenUntil(log, until);
  const lines: Conversations[number][] = [];
  for await (const page of log.pages(0, until)) {
    for (const { position, changes } of page) {
      if (position > until) break;
      for (const line of changes.conversations ?? []) if (!isForgotten(line.user, position)) lines.push(line);
    }
    lines.splice(0, lines.length - MAX_CONVERSATIONS);
  }
  return lines;
}

/** The same model, options, seed and policies, on the data that the run has now. */
async function retrain(
  old: Run,
  log: Run["manifest"]["log"],
  liveLogs: Conversations,
  options: RefreshOptions,
): Promise<Run> {
  const { backend, threads, signal, onProgress, report } = options;
  const { model, options: modelOptions, seed, refit, policies } = old.manifest;
  const run = await train(datasetOf(old), {
    ...{ model: model as ModelName, options: modelOptions, seed, log },
    ...{ backend, threads, signal, onProgress },
    // Data that came split is split anew here, and what is held out of it must still be served from.
    refit: refit || old.dataset.splitBy === "given",
    calibrate: policies.length === 0,
  });
  try {
    const entries = policies.length > 0 ? policies : run.manifest.policies;
    for (const [position, { name, options, seed, protocol }] of entries.entries()) {
      const settings = { ...protocol, options, seed, signal, onProgress };
      const logs = old.logsOf(position);
      if (name !== "planner" || logs.length + liveLogs.length === 0) await run.trainPolicy(name, settings);
      else {
        // The log keeps its conversations, so unusable ones would otherwise stop every later refresh.
        await run.trainPolicy(name, { ...settings, logs, liveLogs }).catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          report?.(`The planner does without the logged conversations. ${error.message}`);
          return run.trainPolicy(name, settings);
        });
      }
    }
    return run;
  } catch (error) {
    run.dispose();
    throw error;
  }
}

/**
 * Trains the run in a folder again, on its data and its log, and replaces it in one step. Then it erases forgotten users
 * from the log. Services may go on writing meanwhile: the new run records where it left off, and they apply the rest.
 * @param folder a saved run
 * @param options where the log is kept, the back end, and how to watch or abort the work
 */
export async function refresh(folder: string, options: RefreshOptions = {}): Promise<Refreshed> {
  const databaseUrl = databaseUrlOf(options);
  let log: ChangeLog | undefined;
  let changes: number | undefined;
  let run: Run | undefined;
  try {
    const replace = async (old: Run): Promise<Run> => {
      if (databaseUrl === undefined && !hasLogFile(folder)) return retrain(old, old.manifest.log, [], options);
      log = await openLogOf(folder, databaseUrl);
      const follower = await Follower.start(old, log, (message) => options.report?.(message));
      const from = follower.position;
      await follower.catchUp(await log.head(), { signal: options.signal, step: UNSERVED_STEP });
      changes = follower.position - from;
      const { position } = follower;
      return retrain(old, { id: log.id, position }, await conversationsIn(log, position), options);
    };
    run = await updateRun(folder, replace, { backend: options.backend, threads: options.threads });
    if (log) await eraseForgotten(log, run.manifest.log?.position ?? 0);
    return { run, changes };
  } catch (error) {
    run?.dispose();
    throw error;
  } finally {
    await log?.close();
  }
}
