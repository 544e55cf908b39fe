import type { Dataset, readOptions } from "@socialrec/graph-data";
import { packDataset } from "@socialrec/models";
import type { DataConfig } from "./config";
import type { DataFacts } from "./results";
import type { PackedData } from "./tasks";

export interface Source extends Omit<DataConfig, "read"> {
  readonly name: string;
  readonly path: string;
  readonly read: ReturnType<typeof readOptions.parse>;
}

/** A data set of a study. It has no source if it was read from a saved report. */
export interface StudyData {
  readonly facts: DataFacts;
  readonly packed: PackedData;
  readonly source?: Source;
}

export interface LoadedData extends StudyData {
  readonly source: Source;
  readonly dataset: Dataset;
}

export async function studyData(dataset: Dataset, source: Source): Promise<LoadedData> {
  const { files, dataFingerprint: fingerprint, snapshotFingerprint } = await packDataset(dataset);
  const { training, valid, test } = dataset;
  const { name, note, referenceLabel } = source;
  return {
    dataset,
    source,
    packed: { name, fingerprint, snapshotFingerprint, files },
    facts: {
      ...{ name, note, referenceLabel, fingerprint, snapshotFingerprint },
      users: training.users.size,
      items: training.items.size,
      attributes: training.attributes.size,
      links: training.friends.indices.length,
      pairs: {
        train: training.train.indices.length,
        valid: valid.pairs.indices.length,
        test: test.pairs.indices.length,
      },
    },
  };
}
