// Training again on a run's data and its log.
import {
  type BackendOptions,
  type Dataset,
  datasetFromSnapshot,
  type ModelName,
  type Monitoring,
  type Run,
  train,
} from "@socialrec/models";
import { updateRun } from "@socialrec/models/node";
import { eraseForgotten } from "./erase";
import { Follower, UNSERVED_STEP } from "./follower";
import { type ChangeLog, databaseUrlOf, hasLogFile, type LogOptions, openLogOf } from "./log";

export interface RefreshOptions extends LogOptions, BackendOptions, Monitoring {
  /** Told, in a sentence, of changes that the run refuses. */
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

/** The same model, options, seed and policies, on the data that the run has now. */
async function retrain(old: Run, log: Run["manifest"]["log"], options: RefreshOptions): Promise<Run> {
  const { backend, threads, signal, onProgress } = options;
  const { model, options: modelOptions, seed, refit, policies } = old.manifest;
  const run = await train(datasetOf(old), {
    ...{ model: model as ModelName, options: modelOptions, seed, log },
    ...{ backend, threads, signal, onProgress },
    // Data that came split is split anew here, and what is held out of it must still be served from.
    refit: refit || old.dataset.splitBy === "given",
    calibrate: policies.length === 0,
  });
  try {
    for (const { name, options, seed, protocol } of policies) {
      await run.trainPolicy(name, { ...protocol, options, seed, signal, onProgress });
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
 */
export async function refresh(folder: string, options: RefreshOptions = {}): Promise<Refreshed> {
  const databaseUrl = databaseUrlOf(options);
  let log: ChangeLog | undefined;
  let changes: number | undefined;
  let run: Run | undefined;
  try {
    const replace = async (old: Run): Promise<Run> => {
      if (databaseUrl === undefined && !hasLogFile(folder)) return retrain(old, old.manifest.log, options);
      log = await openLogOf(folder, databaseUrl);
      const follower = await Follower.start(old, log, (message) => options.report?.(message));
      const from = follower.position;
      await follower.catchUp(await log.head(), { signal: options.signal, step: UNSERVED_STEP });
      changes = follower.position - from;
      return retrain(old, { id: log.id, position: follower.position }, options);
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
