// The ids, and the pairs that the weights were trained and measured on.
import { type Dataset, datasetOptions, type Relation, splitOf } from "@socialrec/graph-data";
import { z } from "zod";
import type { Bundle, Files } from "./bundle";
import { fromJson, toJson } from "./json";
import { ArrayFile, encodeColumns } from "./safetensors";

export const IDS = "ids.json";
export const PAIRS = "pairs.safetensors";

// Checked by a plain loop: a schema for each of a million ids would slow every start.
export const texts = z.custom<string[]>((value) => Array.isArray(value) && value.every((id) => typeof id === "string"));

const idsSchema = z
  .object({
    users: texts,
    items: texts,
    attributes: texts,
    itemNames: texts,
    splitBy: datasetOptions.shape.splitBy.unwrap().or(z.literal("given")),
  })
  .refine(({ items, itemNames }) => items.length === itemNames.length);

export type Ids = z.output<typeof idsSchema>;

export function relationColumns(name: string, { offsets, indices }: Relation): Record<string, Int32Array> {
  return { [`${name}.offsets`]: offsets, [`${name}.indices`]: indices };
}

export function encodePairs(dataset: Dataset): Files {
  const { users, items, attributes, itemNames, directed, available, friends, itemAttributes, userAttributes } =
    dataset.training;
  const { splitBy, ...split } = splitOf(dataset);
  const relations = Object.entries({ ...split, friends, itemAttributes, userAttributes });
  return {
    [IDS]: toJson({ users: users.ids, items: items.ids, attributes: attributes.ids, itemNames, directed, splitBy }),
    [PAIRS]: encodeColumns(
      Object.assign({ available: Int32Array.from(available) }, ...relations.map((one) => relationColumns(...one))),
    ),
  };
}

export function readIds(bundle: Bundle<unknown>): Ids {
  return bundle.read(IDS, (bytes) => idsSchema.parse(fromJson(bytes)));
}

/** Whether `offsets` cuts this many entries into rows. */
export function areOffsets(offsets: Int32Array, entries: number): boolean {
  for (let row = 1; row < offsets.length; row++) if (offsets[row - 1] > offsets[row]) return false;
  return offsets[0] === 0 && offsets[offsets.length - 1] === entries;
}

/** The kernels trust a relation's indices, so a file's are checked. */
export function readRelation(file: ArrayFile, name: string, rows: number, columns: number): Relation {
  const [offsets, indices] = [file.get(`${name}.offsets`, "I32", rows + 1), file.get(`${name}.indices`, "I32")];
  let wellFormed = areOffsets(offsets, indices.length);
  for (let row = 0; wellFormed && row < rows; row++) {
    for (let at = offsets[row], previous = -1; at < offsets[row + 1]; previous = indices[at++]) {
      if (indices[at] <= previous || indices[at] >= columns) wellFormed = false;
    }
  }
  if (wellFormed) return { rows, columns, offsets, indices };
  throw new Error(`${name} is not a ${rows} × ${columns} relation`);
}

type PairsName = "train" | "valid" | "test" | "disliked" | "heldOutDisliked" | "friends" | "userAttributes";

export function readPairs(bundle: Bundle<unknown>, { users, items, attributes }: Ids): Record<PairsName, Relation> {
  return bundle.read(PAIRS, (bytes) => {
    const file = new ArrayFile(bytes);
    const read = (name: PairsName, columns: readonly string[] = items): Relation =>
      readRelation(file, name, users.length, columns.length);
    return {
      train: read("train"),
      valid: read("valid"),
      test: read("test"),
      disliked: read("disliked"),
      heldOutDisliked: read("heldOutDisliked"),
      friends: read("friends", users),
      userAttributes: read("userAttributes", attributes),
    };
  });
}
