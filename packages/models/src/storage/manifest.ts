// What a run's manifest says. docs/reference/runs.md describes the format, and every later release must read it.
import { z } from "zod";

export const MANIFEST = "manifest.json";
export const CHECKPOINT = "checkpoint.json";
/** Trained on the training pairs alone: what is measured. */
export const WEIGHTS = "weights.safetensors";
/** Trained again on every pair: what is served. */
export const REFIT_WEIGHTS = "refit.safetensors";
/** Only in a checkpoint: the parameters that were fitted on validation, from which both trainings start. */
export const SETTLED_WEIGHTS = "settled.safetensors";

export function policyPart(position: number): string {
  return `policy-${position}.safetensors`;
}

/** The conversations that a policy was taught, from which a refresh teaches it again. */
export function logsPart(position: number): string {
  return `logs-${position}.json`;
}

const options = z.record(z.string(), z.unknown());

export const fitRecordSchema = z.object({
  epochs: z.int(),
  bestEpoch: z.int(),
  measure: z.string().optional(),
  best: z.number().optional(),
  diverged: z.boolean(),
  history: z.array(z.object({ epoch: z.int(), loss: z.number(), valid: z.number().optional() })),
});

/** The data includes the changes of this log up to this position. */
export const logPositionSchema = z.object({ id: z.string(), position: z.int().min(0) });

/** What training was asked to do. A resumed training must be asked the same. */
export const requestSchema = z.object({
  model: z.string(),
  options,
  seed: z.int(),
  backend: z.string(),
  refit: z.boolean(),
  dataFingerprint: z.string(),
  /** Absent from what format 1 saved, which kept no snapshot. */
  snapshotFingerprint: z.string().optional(),
  log: logPositionSchema.optional(),
});

export const policyEntrySchema = z.object({
  name: z.string(),
  options,
  seed: z.int(),
  /** The rules that it was trained under. */
  protocol: z.object({
    k: z.int(),
    maxTurns: z.int(),
    onNo: z.enum(["keep", "drop"]),
    wrong: z.number(),
    unsure: z.number(),
  }),
  values: z.record(z.string(), z.number()),
  curve: z.array(z.object({ conversations: z.number(), successRate: z.number(), averageTurns: z.number() })).optional(),
});

export const manifestSchema = requestSchema.extend({
  /** The options with what the model chose for itself filled in. */
  settledOptions: options,
  training: fitRecordSchema,
  /** False if no refit was asked for, or if its loss was no longer finite. */
  refitted: z.boolean(),
  policies: z.array(policyEntrySchema),
});

export type TrainingRequest = z.output<typeof requestSchema>;
export type PolicyEntry = z.output<typeof policyEntrySchema>;
export type Manifest = z.output<typeof manifestSchema>;
