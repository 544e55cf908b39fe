// A job's input on its way to a worker. Structured cloning does the rest, but it would copy large arrays for each
// worker and job, and it cannot send a model, whose weights are in this thread's wasm heap.
import {
  definitionOf,
  type LoopOptions,
  type Model,
  models,
  type Spec,
  scorerOf,
  specOf,
  withColdStart,
} from "@socialrec/algorithms";
import { createPolicy } from "@socialrec/crs-policy";
import { Random, Vocabulary } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import { fromJson, toJson } from "../../storage/json";

/** An object that a worker builds once, and keeps while jobs go on naming its id: data, a model or a policy. */
interface Replica {
  readonly $: "replica";
  readonly id: number;
  readonly spec: unknown;
  /** A model's weights, and a number that changes when they may have. */
  readonly weights?: { readonly arrays: unknown; readonly version: number };
}

/** Ids and names are parsed only if they are read. Workers hardly ever do, and they would be most of their memory. */
interface Strings {
  readonly $: "strings";
  readonly json: Uint8Array;
}

type AnySpec = Spec | { readonly kind: "data"; readonly data: object };
type Tagged = Replica | Strings | { readonly $: "vocabulary"; kind: string; size: number; ids: Strings };

/** An array below this many entries is cheaper to clone than to share. */
const LARGE = 1024;
/** A worker holds a model's weights, and what the model derives from them, such as an encoded graph or an index. */
const BYTES_PER_WEIGHT = 4 * 4;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isPlain = (value: object): boolean => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
const isStrings = (value: object): value is string[] => Array.isArray(value) && typeof value[0] === "string";
const isTagged = (value: unknown): value is Tagged => isObject(value) && "$" in value;

/** A model's definition is sent as its name in the registry. */
function nameOf(value: object): string | undefined {
  return "create" in value ? Object.entries(models).find(([, definition]) => definition === value)?.[0] : undefined;
}

function specFor(value: object): AnySpec | undefined {
  return "users" in value && value.users instanceof Vocabulary ? { kind: "data", data: { ...value } } : specOf(value);
}

/** The memory that a worker needs for this input, or Infinity if it holds something that cannot be sent. */
export function bytesPerWorker(value: unknown, seen = new Set<object>()): number {
  if (typeof value === "function") return Infinity;
  if (!isObject(value) || seen.has(value) || isStrings(value) || value instanceof Vocabulary || nameOf(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const spec = specOf(value);
  if (!spec && !isPlain(value)) return Infinity;
  const parameters = spec?.kind === "model" ? [...(value as Model).parameters] : [];
  const weights = parameters.reduce((sum, { shape }) => sum + shape[0] * shape[1], 0);
  return Object.values(spec ?? value).reduce((sum, one) => sum + bytesPerWorker(one, seen), BYTES_PER_WEIGHT * weights);
}

const serialized = new WeakMap<object, unknown>();
const ids = new WeakMap<object, number>();
let counter = 0;

function remember<Form>(value: object, form: Form): Form {
  serialized.set(value, form);
  return form;
}

function inSharedMemory(array: Uint8Array): Uint8Array {
  const Kind = array.constructor as new (buffer: SharedArrayBuffer) => Uint8Array;
  const copy = new Kind(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

function stringsOf(strings: readonly string[]): Strings {
  return { $: "strings", json: inSharedMemory(toJson(strings)) };
}

function replicaOf(value: object, spec: AnySpec): Replica {
  if (!ids.has(value)) ids.set(value, ++counter);
  const parts = spec.kind === "data" ? { ...spec, data: serializeFields(spec.data) } : serializeFields(spec);
  const replica: Replica = { $: "replica", id: ids.get(value) as number, spec: parts };
  if (spec.kind !== "model") return spec.kind === "data" ? remember(value, replica) : replica;
  const weights = { arrays: serialize((value as Model).parameters.peek()), version: ++counter };
  return spec.trained ? remember(value, { ...replica, weights }) : { ...replica, weights };
}

function serializeFields(value: object): object {
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, serialize(field)]));
}

/** What `deserialize` turns back into the value. Data and large arrays are copied once, so they must never change. */
export function serialize(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (serialized.has(value)) return serialized.get(value);
  if (ArrayBuffer.isView(value)) {
    const array = value as Uint8Array;
    if (array.buffer instanceof SharedArrayBuffer) return array;
    // Cloning a view would copy the whole of its buffer.
    return array.length < LARGE ? array.slice() : remember(array, inSharedMemory(array));
  }
  if (value instanceof Vocabulary)
    return { $: "vocabulary", kind: value.kind, size: value.size, ids: stringsOf(value.ids) } satisfies Tagged;
  if (isStrings(value) && value.length >= LARGE) return stringsOf(value);
  const spec = specFor(value);
  if (spec) return replicaOf(value, spec);
  return Array.isArray(value) ? value.map(serialize) : (nameOf(value) ?? serializeFields(value));
}

const replicas = new Map<number, { readonly value: object; version?: number }>();

/** Its ids are parsed when anything but its size is first read. */
function lazyVocabulary(kind: string, size: number, ids: Strings): object {
  let parsed: Vocabulary | undefined;
  const whole = (): Vocabulary => (parsed ??= new Vocabulary(kind, fromJson(ids.json) as string[]));
  return new Proxy({}, { get: (_, key) => (key === "size" ? size : Reflect.get(whole(), key)) });
}

function build(spec: AnySpec): object {
  switch (spec.kind) {
    case "data":
      return spec.data;
    case "model": {
      const random = Object.assign(new Random(0), spec.random);
      return definitionOf(spec.definition as string).create(spec.data, spec.options as LoopOptions, random);
    }
    case "cold-start":
      return withColdStart(spec.model, definitionOf(spec.definition as string), spec.data);
    case "scorer":
      return scorerOf(spec.model, spec.data);
    case "policy":
      return createPolicy(spec.name, { data: spec.data, scorer: spec.scorer }, spec.options, spec.learned);
  }
}

function revive(form: unknown): unknown {
  if (!isObject(form) || ArrayBuffer.isView(form)) return form;
  if (Array.isArray(form)) return form.map(revive);
  if (!isTagged(form)) return reviveFields(form);
  if (form.$ === "strings") return fromJson(form.json);
  if (form.$ === "vocabulary") return lazyVocabulary(form.kind, form.size, form.ids);
  // The spec is revived each time, which brings the weights of the models that it names up to date.
  const spec = revive(form.spec) as Spec;
  const replica = replicas.get(form.id) ?? { value: build(spec) };
  replicas.set(form.id, replica);
  if (form.weights && form.weights.version !== replica.version) {
    const model = replica.value as Model;
    model.parameters.restore(form.weights.arrays as NamedArrays);
    model.refresh();
    replica.version = form.weights.version;
  }
  return replica.value;
}

function reviveFields(form: object): object {
  const fields = {};
  for (const [key, field] of Object.entries(form)) {
    let parsed: unknown;
    const isLazy = isTagged(field) && field.$ === "strings";
    const property = isLazy ? { get: () => (parsed ??= revive(field)) } : { value: revive(field), writable: true };
    Object.defineProperty(fields, key, { ...property, enumerable: true });
  }
  return fields;
}

function replicaIds(form: unknown): number[] {
  if (!isObject(form) || ArrayBuffer.isView(form)) return [];
  const inside = Object.values(form).flatMap(replicaIds);
  return isTagged(form) && form.$ === "replica" ? [form.id, ...inside] : inside;
}

/** A job's input. Replicas that it does not name are freed first, so that a worker holds one model at a time. */
export function deserialize(form: unknown): unknown {
  const named = new Set(replicaIds(form));
  for (const [id, { value, version }] of replicas) {
    // The jobs of an epoch name none, and the next validation needs the same model again.
    if (named.size === 0 || named.has(id)) continue;
    if (version !== undefined) (value as Model).dispose();
    replicas.delete(id);
  }
  return revive(form);
}
