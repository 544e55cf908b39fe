import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, mergeSplits, rowOf } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { afterAll, expect } from "vitest";

const root = mkdtempSync(join(tmpdir(), "graph-data-"));
afterAll(() => rmSync(root, { recursive: true }));

/** A new folder with these files. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(root, "data-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A relation as sorted "row>column" texts. */
export function pairsOf(relation, rows, columns) {
  return rows.ids
    .flatMap((id, row) => [...rowOf(relation, row)].map((column) => `${id}>${columns.ids[column]}`))
    .sort();
}

/** All that a data set holds, by id and whatever the split. */
export function contentOf(dataset) {
  const { users, items, attributes, train, disliked, friends, itemAttributes, userAttributes, ...rest } =
    mergeSplits(dataset);
  return {
    liked: pairsOf(train, users, items),
    disliked: pairsOf(disliked, users, items),
    friends: pairsOf(friends, users, users),
    attributes: pairsOf(itemAttributes, items, attributes),
    userAttributes: pairsOf(userAttributes, users, attributes),
    names: rest.itemNames,
    unavailable: items.ids.filter((_, item) => !rest.available[item]),
  };
}

export function partsOf({ training, valid, test }) {
  return [training.train, valid.pairs, test.pairs].map((part) => pairsOf(part, training.users, training.items));
}

export function open(files, options = {}) {
  return readDataset(folderOf(files), options);
}

/** One of the folders under `cases`. */
export function caseOf(name, options = {}) {
  return readDataset(fileURLToPath(new URL(`cases/${name}`, import.meta.url)), options);
}

export async function read(files, options = {}) {
  return contentOf(await open(files, options));
}

/** The message of the `InputError` that reading must end in. */
export async function refusal(files, options = {}) {
  const outcome = await open(files, options).catch((error) => error);
  expect(outcome).toBeInstanceOf(InputError);
  return outcome.message;
}

export const PROPERTY = { seed: 7, numRuns: 60 };

/** Each item's name, availability, product and fields, by its id. */
export function itemsOf({ snapshot: { catalogue } }) {
  return Object.fromEntries(
    catalogue.items.ids.map((id, item) => [
      id,
      {
        name: catalogue.nameOf(item),
        available: catalogue.availability[item] === 1,
        product: catalogue.productOf(item),
        ...catalogue.fieldsOf(item),
      },
    ]),
  );
}

export function offeredIn(dataset) {
  return Object.entries(itemsOf(dataset)).flatMap(([id, { available }]) => (available ? [id] : []));
}
