import { Random, type TrainingData } from "@socialrec/graph-data";
import type { Model } from "../model";
import { parseOptions } from "../options";
import { definitionOf } from "../registry";
import type { Bundle } from "../storage/bundle";
import type { Manifest } from "../storage/manifest";
import { decodeArrays } from "../storage/safetensors";

/** A model with saved weights. An option that is newer than the run takes its default. */
export function restoreModel(bundle: Bundle<Manifest>, part: string, data: TrainingData): Model {
  const { model: name, settledOptions, seed } = bundle.body;
  const definition = definitionOf(name);
  const options = parseOptions(name, definition.options, settledOptions);
  const model = definition.create(data, options, new Random(seed).derive("create"));
  try {
    bundle.read(part, (bytes) => model.parameters.restore(decodeArrays(bytes, "F32")));
    model.refresh();
    return model;
  } catch (error) {
    model.dispose();
    throw error;
  }
}
