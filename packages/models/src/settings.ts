// The keys that training and measuring take. requests.ts has those of serving.
import { askingOptions, protocolSchema } from "@socialrec/crs-policy";
import { InputError, parseOptions, type SplitName, seedOption } from "@socialrec/graph-data";
import { z } from "zod";
import { logPositionSchema } from "./storage/manifest";

const any = z.unknown().optional();
const lines = z.custom(Array.isArray, "Expected a list").optional();
const flag = z.boolean().optional();

function keysOf(schema: z.ZodObject): Record<string, typeof any> {
  return Object.fromEntries(Object.keys(schema.shape).map((key) => [key, any]));
}

const monitoring = { onProgress: any, signal: any };
const policy = { ...keysOf(protocolSchema), options: any, seed: seedOption, ...monitoring };

const CALLS = {
  train: z.object({
    model: any,
    options: any,
    seed: seedOption,
    refit: flag,
    calibrate: flag,
    log: logPositionSchema.optional(),
    ...askingOptions.shape,
    backend: any,
    threads: any,
    ...monitoring,
  }),
  trainPolicy: z.object({ logs: lines, liveLogs: lines, ...policy }),
  simulate: z.object({ policy: any, split: any, people: lines, limit: any, ...policy }),
};

export function checkCall(call: keyof typeof CALLS, given: unknown): void {
  parseOptions<object>(call, CALLS[call], given);
}

export function checkSplit(split: SplitName): SplitName {
  if (split === "valid" || split === "test") return split;
  throw new InputError(`The split is "valid" or "test", not ${String(split)}.`);
}

const sampling = z.object({ limit: z.int().min(1).optional() });

export function limitOf({ limit }: { readonly limit?: number }): number | undefined {
  return parseOptions("evaluate", sampling, { limit }).limit;
}
