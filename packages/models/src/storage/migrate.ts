// From format 1 to format 2. It happens in memory, so a run's folder changes only when the run is saved again.
import { ATTRIBUTES, hasPair, pairRows, TYPE, union } from "@socialrec/graph-data";
import type { Bundle, Files } from "./bundle";
import type { TrainingRequest } from "./manifest";
import { IDS, PAIRS, readIds, readPairs, readRelation } from "./pairs";
import { ArrayFile } from "./safetensors";
import { encodeSnapshot } from "./snapshot";

/** Format 1 kept only pairs. Each becomes one like or dislike, and the item attributes become the field `attributes`. */
function snapshotFromPairs(bundle: Bundle<unknown>): Files {
  const ids = readIds(bundle);
  const { items, itemNames: names, attributes } = ids;
  const { train, valid, test, disliked, heldOutDisliked } = readPairs(bundle, ids);
  const notLiked = union(disliked, heldOutDisliked);
  const all = union(train, valid, test, notLiked);
  const type = Uint8Array.from(pairRows(all), (user, at) =>
    hasPair(notLiked, user, all.indices[at]) ? TYPE.dislike : TYPE.like,
  );
  return bundle.read(PAIRS, (bytes) => {
    const file = new ArrayFile(bytes);
    const available = Uint8Array.from(file.get("available", "I32", items.length));
    const values = readRelation(file, "itemAttributes", items.length, attributes.length);
    const fields =
      values.indices.length > 0 ? [{ name: ATTRIBUTES, kind: "several", bare: true, values } as const] : [];
    return encodeSnapshot({
      interactions: { offsets: all.offsets, item: all.indices, type },
      catalogue: { items, names, available, attributes, fields },
    });
  });
}

/** A run or a checkpoint of any released format, as the current one holds it. A checkpoint has no data of its own. */
export function migrate<Body extends TrainingRequest>(bundle: Bundle<Body>): Bundle<Body> {
  if (bundle.formatVersion > 1) return bundle;
  return bundle.migrated(bundle.body, IDS in bundle.parts ? snapshotFromPairs(bundle) : {});
}
