import type { Dataset } from "@socialrec/graph-data";
import { packDataset } from "@socialrec/models";
import type { DataFacts } from "./results";
import { type DataStep, keyOf } from "./tasks";

export interface StudyData {
  readonly dataset: Dataset;
  readonly facts: DataFacts;
  /** Its key changes with any id, name, pair or side of the split, and so do the keys of all the work on it. */
  readonly step: DataStep;
}

export async function studyData(
  dataset: Dataset,
  described: Pick<DataFacts, "name" | "note" | "referenceLabel">,
): Promise<StudyData> {
  const { files, dataFingerprint: fingerprint } = await packDataset(dataset);
  const { training, valid, test } = dataset;
  const { name, note, referenceLabel } = described;
  return {
    dataset,
    step: { key: keyOf({ fingerprint }), name, files },
    facts: {
      ...{ name, note, referenceLabel, fingerprint },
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
