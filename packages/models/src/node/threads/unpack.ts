// The other end of parcel.ts, in a worker.

import type { LoopOptions, Model, Recipe } from "@socialrec/algorithms";
import { definitionOf, scorerOf, withColdStart } from "@socialrec/algorithms";
import { createPolicy } from "@socialrec/crs-policy";
import { Random, type TrainingData, Vocabulary } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import { fromJson } from "../../storage/json";
import type { Kept, TEXT_FIELDS, Texts } from "./parcel";

type DataParts = { kind: "data" } & Record<(typeof TEXT_FIELDS)[number], Texts>;

/** It decodes its ids only if they are read. */
function vocabulary(kind: string, { size, json }: Texts): Vocabulary {
  let decoded: Vocabulary | undefined;
  const whole = (): Vocabulary => (decoded ??= new Vocabulary(kind, fromJson(json) as string[]));
  return {
    kind,
    size,
    get ids(): readonly string[] {
      return whole().ids;
    },
    find: (id: string) => whole().find(id),
    indexOf: (id: string) => whole().indexOf(id),
  } as Vocabulary;
}

function dataOf({ users, items, attributes, itemNames, ...relations }: DataParts): TrainingData {
  let names: string[] | undefined;
  return {
    ...(relations as unknown as TrainingData),
    users: vocabulary("user", users),
    items: vocabulary("item", items),
    attributes: vocabulary("attribute", attributes),
    get itemNames(): string[] {
      names ??= fromJson(itemNames.json) as string[];
      return names;
    },
  };
}

function build(parts: Recipe | DataParts): object {
  if (parts.kind === "data") return dataOf(parts);
  if (parts.kind === "scorer") return scorerOf(parts.model, parts.data);
  if (parts.kind === "policy") {
    return createPolicy(parts.name, { data: parts.data, scorer: parts.scorer }, parts.options, parts.learned);
  }
  // `pack` has put a definition's name in its place.
  const definition = definitionOf(parts.definition as string);
  if (parts.kind === "cold-start") return withColdStart(parts.model, definition, parts.data);
  return definition.create(parts.data, parts.options as LoopOptions, Object.assign(new Random(0), parts.random));
}

const built = new Map<number, { value: object; version?: number }>();

function keysIn(packed: unknown): number[] {
  if (typeof packed !== "object" || packed === null || ArrayBuffer.isView(packed)) return [];
  if ("keptAs" in packed) return [(packed as Kept).keptAs, ...keysIn((packed as Kept).parts)];
  return Object.values(packed).flatMap(keysIn);
}

function rebuilt({ keptAs, parts, version, weights }: Kept): object {
  const entry = built.get(keptAs) ?? { value: build(revive(parts) as Recipe | DataParts) };
  built.set(keptAs, entry);
  if (weights !== undefined && entry.version !== version) {
    const model = entry.value as Model;
    model.parameters.restore(weights as NamedArrays);
    model.refresh();
    entry.version = version;
  }
  return entry.value;
}

function revive(packed: unknown): unknown {
  if (typeof packed !== "object" || packed === null || ArrayBuffer.isView(packed)) return packed;
  if ("keptAs" in packed) return rebuilt(packed as Kept);
  if (Array.isArray(packed)) return packed.map(revive);
  return Object.fromEntries(Object.entries(packed).map(([key, field]) => [key, revive(field)]));
}

/** A job's input. What earlier jobs built is reused if this one names it, and otherwise freed: a worker holds one model. */
export function unpack(packed: unknown): unknown {
  const named = new Set(keysIn(packed));
  for (const [key, { value, version }] of built) {
    if (named.size === 0 || named.has(key)) continue;
    if (version !== undefined) (value as Model).dispose();
    built.delete(key);
  }
  return revive(packed);
}
