// From format 1 to format 2. It happens in memory, so a run's folder changes only when the run is saved again.

import { ATTRIBUTES, hasPair, pairRows, TYPE, union } from "@socialrec/graph-data";
import type { NamedArray } from "@socialrec/tensor";
import { z } from "zod";
import type { Bundle, Files } from "./bundle";
import { CHECKPOINT, type Manifest, REFIT_WEIGHTS, SETTLED_WEIGHTS, type TrainingRequest, WEIGHTS } from "./manifest";
import { IDS, PAIRS, readIds, readPairs, readRelation } from "./pairs";
import { ArrayFile, decodeWeights, encodeArrays } from "./safetensors";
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

type Saved = TrainingRequest & Partial<Pick<Manifest, "settledOptions">>;

const numbers = z.array(z.number());
const blendOptions = z.looseObject({
  fitted: z.looseObject({ weights: z.object({ direct: numbers, hidden: numbers, gains: numbers, owned: z.number() }) }),
});
const BLEND_UNITS = 24;

/** Format 1 kept `blend`'s network among its settled options. It is now in every file of weights. */
function withBlendNetwork<Body extends Saved>(bundle: Bundle<Body>): Bundle<Body> {
  const parsed = blendOptions.safeParse(bundle.body.settledOptions);
  if (bundle.body.model !== "blend" || !parsed.success) return bundle;
  const { weights, ...fitted } = parsed.data.fitted;
  const inputs = weights.direct.length;
  // A network that had nothing to be fitted on was saved with a single unit of zeros, which this pads.
  const array = (rows: number, width: number, values: number[]): NamedArray => ({
    shape: [rows, width],
    values: new Float32Array(rows * width).map((_, at) => values[at] ?? 0),
  });
  const network = {
    "network.direct": array(1, inputs, weights.direct),
    "network.hidden": array(inputs, BLEND_UNITS, weights.hidden),
    "network.gains": array(1, BLEND_UNITS, weights.gains),
    "network.owned": array(1, 1, [weights.owned]),
  };
  const parts: Files = CHECKPOINT in bundle.files ? { [SETTLED_WEIGHTS]: encodeArrays(network) } : {};
  for (const part of [WEIGHTS, REFIT_WEIGHTS, "loop-weights.safetensors", "loop-best.safetensors"]) {
    if (part in bundle.parts) parts[part] = encodeArrays({ ...bundle.read(part, decodeWeights), ...network });
  }
  return bundle.migrated({ ...bundle.body, settledOptions: { ...bundle.body.settledOptions, fitted } }, parts);
}

/** Format 1's memory slices started equal, so the refit of such a checkpoint must start them so too. */
function withEqualSlices<Body extends Saved>(body: Body): Body {
  const { model, settledOptions } = body;
  if (!settledOptions || (model !== "samn" && model !== "sam")) return body;
  return { ...body, settledOptions: { ...settledOptions, memorySpread: 0 } };
}

/** A run or a checkpoint of any released format, as the current one holds it. A checkpoint has no data of its own. */
export function migrate<Body extends Saved>(bundle: Bundle<Body>): Bundle<Body> {
  if (bundle.formatVersion > 1) return bundle;
  return withBlendNetwork(
    bundle.migrated(withEqualSlices(bundle.body), IDS in bundle.parts ? snapshotFromPairs(bundle) : {}),
  );
}
