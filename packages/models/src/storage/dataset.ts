import { type Dataset, datasetOf, Snapshot } from "@socialrec/graph-data";
import { z } from "zod";
import { type Bundle, type Files, readerOf, seal, sha256, unseal } from "./bundle";
import { toJson } from "./json";
import { encodePairs, IDS, PAIRS, readIds, readPairs } from "./pairs";
import { CATALOGUE, encodeSnapshot, INTERACTIONS, readSnapshot, SNAPSHOT } from "./snapshot";

const PACKED = "dataset.json";

export interface Fingerprints {
  /** Changes with any id, name, pair or side of the split. */
  readonly dataFingerprint: string;
  /** Changes with any interaction's type, time, value or order, and with any field or product. */
  readonly snapshotFingerprint: string;
}

export function encodeDataset(dataset: Dataset): Files {
  return { ...encodePairs(dataset), ...encodeSnapshot(dataset.snapshot.toData()) };
}

export async function fingerprintsOf(encoded: Files): Promise<Fingerprints> {
  const of = async (...parts: string[]): Promise<string> =>
    (await sha256(toJson(await Promise.all(parts.map((part) => sha256(encoded[part])))))).slice(0, 16);
  return { dataFingerprint: await of(IDS, PAIRS), snapshotFingerprint: await of(SNAPSHOT, INTERACTIONS, CATALOGUE) };
}

export function decodeDataset(bundle: Bundle<unknown>): Dataset {
  const ids = readIds(bundle);
  const { friends, userAttributes, ...split } = readPairs(bundle, ids);
  const snapshot = new Snapshot({ users: ids.users, ...readSnapshot(bundle, ids), friends, userAttributes });
  return datasetOf(snapshot, { ...split, splitBy: ids.splitBy });
}

/** A data set as checked files, to hand to another process, with the fingerprints that a run's manifest gives it. */
export async function packDataset(dataset: Dataset): Promise<{ files: Files } & Fingerprints> {
  const encoded = encodeDataset(dataset);
  return { files: await seal(PACKED, {}, encoded), ...(await fingerprintsOf(encoded)) };
}

export async function unpackDataset(files: Readonly<Files>): Promise<Dataset> {
  return decodeDataset(await unseal(PACKED, z.unknown(), readerOf(files)));
}
