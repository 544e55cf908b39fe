import type { Vocabulary } from "@socialrec/graph-data";
import { usableCores } from "@socialrec/graph-data/node/machine";
import { z } from "zod";

export const runArgument = { "<run>": "the folder of a trained run" };

/** For every command that runs a model. */
export const backendOptions = {
  backend: z
    .enum(["wasm", "tensorflow"])
    .default("wasm")
    .describe("where the arithmetic runs; tensorflow needs the package @tensorflow/tfjs-node"),
  threads: z.int().min(1).max(1024).default(usableCores()).describe("threads to use, one for each core if not given"),
};

/** A list of ids in a request, as words on a command line. */
export function idList(description?: string): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).optional().meta({ placeholder: "id", description });
}

/** Ids may be separated by spaces or by commas. Text that is an id as it stands is never split. */
export function idsOf(vocabulary: Vocabulary, typed?: readonly string[]): string[] | undefined {
  const asId = (text: string): string => (vocabulary.find(text) === undefined ? text.trim() : text);
  return typed
    ?.map(asId)
    .flatMap((text) => (vocabulary.find(text) === undefined ? text.split(",").map(asId).filter(Boolean) : text));
}
