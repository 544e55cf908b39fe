// A job's input on its way to other threads. Arrays go into shared memory, once, and models go as recipes and weights.

import type { Model } from "@socialrec/algorithms";
import { models, recipeOf } from "@socialrec/algorithms";
import { type TrainingData, Vocabulary } from "@socialrec/graph-data";
import { toJson } from "../../storage/json";

/** Something that a thread builds once, and keeps while jobs go on naming its key. */
export interface Kept {
  readonly keptAs: number;
  /** A packed `Recipe`, or data as `dataParts` gives it. */
  readonly parts: unknown;
  /** Changes when the weights may have. */
  readonly version: number;
  readonly weights?: unknown;
}

/** Ids and names, which threads hardly ever read: as objects they would be most of a thread's memory. */
export interface Texts {
  readonly size: number;
  readonly json: Uint8Array;
}

export const TEXT_FIELDS = ["users", "items", "attributes", "itemNames"] as const;

type Numbers = Int32Array | Float32Array | Uint8Array;

const packedBefore = new WeakMap<object, unknown>();
const keys = new WeakMap<object, number>();
let counter = 0;

function nameOf(value: object): string | undefined {
  return "create" in value ? Object.entries(models).find(([, definition]) => definition === value)?.[0] : undefined;
}

function isData(value: object): value is TrainingData {
  return "users" in value && value.users instanceof Vocabulary;
}

function isPlain(value: object): boolean {
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

function shared(array: Numbers): Numbers {
  if (array.buffer instanceof SharedArrayBuffer) return array;
  const Kind = array.constructor as new (buffer: SharedArrayBuffer) => Numbers;
  const copy = new Kind(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

function dataParts(data: TrainingData): object {
  const texts = TEXT_FIELDS.map((field): [string, Texts] => {
    const strings = field === "itemNames" ? data[field] : data[field].ids;
    return [field, { size: strings.length, json: toJson(strings) }];
  });
  return { ...data, ...Object.fromEntries(texts), kind: "data" };
}

function keep(value: object): Kept {
  const recipe = recipeOf(value);
  if (!keys.has(value)) keys.set(value, ++counter);
  const kept = {
    keptAs: keys.get(value) as number,
    parts: pack(recipe ?? dataParts(value as TrainingData)),
    version: ++counter,
    weights: recipe?.kind === "model" ? pack((value as Model).parameters.snapshot()) : undefined,
  };
  if (recipe?.kind !== "model" || recipe.trained) packedBefore.set(value, kept);
  return kept;
}

/** What `unpack` turns back into the value. An array that is not in shared memory must never change afterwards. */
export function pack(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (packedBefore.has(value)) return packedBefore.get(value);
  if (ArrayBuffer.isView(value)) return packedBefore.set(value, shared(value as Numbers)).get(value);
  if (recipeOf(value) || isData(value)) return keep(value);
  if (Array.isArray(value)) return value.map(pack);
  return nameOf(value) ?? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, pack(field)]));
}

export interface Size {
  /** Of its arrays and weights. Infinity if it cannot be packed. */
  bytes: number;
  /** The part of that which is weights. */
  weights: number;
  /** The part which `pack` would have to copy. */
  toCopy: number;
}

export function sizeOf(input: unknown): Size {
  const size = { bytes: 0, weights: 0, toCopy: 0 };
  const seen = new Set<object>();
  const add = (bytes: number, copied: boolean): void => {
    size.bytes += bytes;
    if (!copied) size.toCopy += bytes;
  };
  const visit = (value: unknown): void => {
    if (typeof value === "function") size.bytes = Number.POSITIVE_INFINITY;
    if (typeof value !== "object" || value === null || seen.has(value) || nameOf(value)) return;
    seen.add(value);
    const recipe = recipeOf(value);
    if (recipe?.kind === "model") {
      const bytes = [...(value as Model).parameters].reduce((sum, { shape }) => sum + 4 * shape[0] * shape[1], 0);
      add(bytes, packedBefore.has(value));
      size.weights += bytes;
    }
    if (recipe) visit(recipe);
    else if (ArrayBuffer.isView(value))
      add(value.byteLength, packedBefore.has(value) || value.buffer instanceof SharedArrayBuffer);
    else if (isData(value)) visit({ ...value, ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, undefined])) });
    else if (isPlain(value)) for (const field of Object.values(value)) visit(field);
    else size.bytes = Number.POSITIVE_INFINITY;
  };
  visit(input);
  return size;
}
