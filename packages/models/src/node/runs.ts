import { stat } from "node:fs/promises";
import type { DEFAULT_MODEL, ModelName } from "@socialrec/algorithms";
import { type Dataset, InputError } from "@socialrec/graph-data";
import type { BackendOptions } from "../backend";
import { loadRun, Run } from "../run/run";
import { unseal } from "../storage/bundle";
import { CHECKPOINT, MANIFEST, manifestSchema, type TrainingRequest } from "../storage/manifest";
import { type Checkpoint, checkSameRequest, differences, readCheckpoint } from "../training/checkpoints";
import { carryOut, prepare, type TrainOptions } from "../training/train";
import { commit, discardCheckpoint, folderReader, holds } from "./folder";
import { withLock } from "./lock";
import { useThreads } from "./threads";

export interface FolderOptions {
  /** Allows replacing the run, or the unfinished training, that the folder holds. */
  readonly force?: boolean;
  /** Goes on from the folder's checkpoint. With `force` too, it starts again if the data or options have changed. */
  readonly resume?: boolean;
}

/** Puts the folder's name before a message about one of its files. */
async function inFolder<T>(folder: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${folder}: ${error.message}`) : error;
  });
}

async function readManifestBytes(folder: string): Promise<Uint8Array> {
  const read = folderReader(folder);
  const bytes = await inFolder(folder, read(MANIFEST));
  if (bytes !== undefined) return bytes;
  const advice = (await read(CHECKPOINT)) ? " Its training is unfinished: go on with --resume." : "";
  throw new InputError(`${folder} is not a run: it has no ${MANIFEST}.${advice}`);
}

/**
 * Opens the run in a folder. It is safe while another process replaces that run.
 * @param folder as `saveRun` or `trainer train` wrote it, in any released format
 * @param options the back end, and the number of threads
 */
export async function openRun(folder: string, options: BackendOptions = {}): Promise<Run> {
  if (options.threads !== undefined) useThreads(options.threads);
  const manifest = await readManifestBytes(folder);
  const read = folderReader(folder);
  try {
    return await inFolder(
      folder,
      loadRun(async (name) => (name === MANIFEST ? manifest : read(name)), options),
    );
  } catch (error) {
    const replaced = Buffer.compare(manifest, await readManifestBytes(folder)) !== 0;
    if (replaced) return openRun(folder, options);
    throw error;
  }
}

/** Refuses a folder that training would refuse, so that a caller can find out before it reads the data. */
export async function checkFolder(folder: string, { force, resume }: FolderOptions = {}): Promise<void> {
  const found = await stat(folder).catch(() => undefined);
  if (found?.isDirectory() === false) throw new InputError(`${folder} is a file, and a run needs a folder.`);
  const [run, checkpoint] = [await holds(folder, MANIFEST), await holds(folder, CHECKPOINT)];
  if (force || resume) return;
  if (checkpoint)
    throw new InputError(`${folder} holds an unfinished training. Use --resume, or --force to start again.`);
  if (run) throw new InputError(`${folder} already holds a run. Use another folder, or --force to replace it.`);
}

/**
 * Saves a run in one step, so that a crash leaves the folder's earlier run whole.
 * @param run its changes from `update` are not saved
 * @param folder it is made if there is none
 * @param options `force` allows replacing the run, or the unfinished training, that the folder holds
 */
export async function saveRun(run: Run, folder: string, options: Pick<FolderOptions, "force"> = {}): Promise<void> {
  const { force } = options;
  await withLock(folder, async () => {
    await checkFolder(folder, { force });
    await commit(folder, MANIFEST, run.toFiles());
    await discardCheckpoint(folder);
  });
}

/**
 * Opens a run, lets `change` add policies to it or return another in its place, and saves the result, as the folder's
 * only writer throughout.
 * @param folder a saved run
 * @param change such as `(run) => run.trainPolicy("ear")`
 * @param options as for `openRun`
 */
export async function updateRun(
  folder: string,
  change: (run: Run) => Promise<unknown>,
  options: BackendOptions = {},
): Promise<Run> {
  await readManifestBytes(folder);
  return withLock(folder, async () => {
    const opened = await openRun(folder, options);
    let run = opened;
    await disposedOnFailure(opened, async () => {
      const result = await change(opened);
      if (result instanceof Run) run = result;
    });
    if (run !== opened) opened.dispose();
    return disposedOnFailure(run, () => commit(folder, MANIFEST, run.toFiles()));
  });
}

async function disposedOnFailure(run: Run, work: () => Promise<void>): Promise<Run> {
  try {
    await work();
    return run;
  } catch (error) {
    run.dispose();
    throw error;
  }
}

/** What `resume` can go on from: a checkpoint, or the finished run, or nothing. */
async function resumable(
  folder: string,
  request: TrainingRequest,
  force?: boolean,
): Promise<Checkpoint | "finished" | undefined> {
  const read = folderReader(folder);
  const unfinished = await holds(folder, CHECKPOINT);
  if (!unfinished && !(await holds(folder, MANIFEST))) return undefined;
  const found = await inFolder<Checkpoint>(
    folder,
    unfinished ? readCheckpoint(read) : unseal(MANIFEST, manifestSchema, read),
  );
  if (force && differences(found.body, request).length > 0) return undefined;
  checkSameRequest(found.body, request);
  return unfinished ? found : "finished";
}

/**
 * Like `train`, but into a folder, with checkpoints on the way. An aborted call leaves one at the last finished epoch.
 * A run that the folder held stays as it was until the new one is complete.
 * @param folder it is made if there is none
 * @param dataset as for `train`
 * @param settings those of `train`, and `force` and `resume`
 */
export async function trainInto<Name extends ModelName = typeof DEFAULT_MODEL>(
  folder: string,
  dataset: Dataset,
  settings: TrainOptions<Name> & FolderOptions = {},
): Promise<Run> {
  const { force, resume, ...training } = settings;
  if (settings.threads !== undefined) useThreads(settings.threads);
  const job = await prepare(dataset, training);
  return withLock(folder, async () => {
    await checkFolder(folder, { force, resume });
    const resumed = resume ? await resumable(folder, job.request, force) : undefined;
    if (resumed === "finished") return openRun(folder, settings);
    let worthKeeping = resumed !== undefined;
    const run = await carryOut(job, {
      resumed,
      async save(files, holdsWeights) {
        await commit(folder, CHECKPOINT, files);
        worthKeeping ||= holdsWeights;
      },
    }).catch(async (error: unknown) => {
      // Otherwise a second try with better options would be refused for the sake of an empty checkpoint.
      if (!worthKeeping && !settings.signal?.aborted) await discardCheckpoint(folder);
      throw error;
    });
    return disposedOnFailure(run, async () => {
      await commit(folder, MANIFEST, run.toFiles());
      await discardCheckpoint(folder);
    });
  });
}
