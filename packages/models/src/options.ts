import { InputError } from "@socialrec/graph-data";
import { z } from "zod";
import type { LoopOptions } from "./model";

type Count = z.ZodDefault<z.ZodInt>;

/** The two fields that every model's options hold, with that model's defaults. */
export function loopOptions(defaults: LoopOptions): { epochs: Count; patience: Count } {
  return {
    epochs: z.int().min(1).default(defaults.epochs).describe("the most epochs to train"),
    patience: z
      .int()
      .min(1)
      .default(defaults.patience)
      .describe("epochs without a better validation figure before training stops"),
  };
}

/** The options with their defaults filled in. An unknown key or a bad value is an `InputError` that names it. */
export function parseOptions<Options>(owner: string, schema: z.ZodType<Options> & z.ZodObject, given: object): Options {
  const keys = Object.keys(schema.shape);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw new InputError(`${owner} has no option ${JSON.stringify(unknown)}. It has: ${keys.join(", ") || "none"}.`);
  }
  const result = (schema as z.ZodType<Options>).safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, input, message }] = result.error.issues;
  const subject = path.length > 0 ? `${path.join(".")} cannot be ${JSON.stringify(input)}. ` : "";
  throw new InputError(`${owner}: ${subject}${message}.`);
}
