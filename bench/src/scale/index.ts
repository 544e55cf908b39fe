import { backendOptions, defineCommand, figure, type Output, table } from "@socialrec/common";
import { makeFolder } from "@socialrec/graph-data/node";
import { type ModelName, modelNames } from "@socialrec/models";
import { z } from "zod";
import type { Cost } from "../process";
import {
  beyondWasm,
  blendAtYelpSize,
  GROWING_MODELS,
  growthOf,
  type MeasuredLifeCycle,
  type Serving,
  type Setup,
  skewOf,
} from "./parts";

const cost = ({ seconds, processorSeconds, peakMegabytes }: Cost): string =>
  `${figure(seconds, 1)} s, ${figure(processorSeconds, 1)} processor seconds, ${peakMegabytes} MB`;

const turns = (serve: Serving): string =>
  `a planner turn in ${figure(serve.medianTurnMilliseconds, 1)} ms at the median and ` +
  `${figure(serve.p99TurnMilliseconds, 1)} at p99, ${serve.peakMegabytes} MB`;

/** Processor seconds by step, and megabytes, with a column for each data set. */
function lifeCycleTable(model: ModelName, byData: Record<string, MeasuredLifeCycle>): string {
  const all = Object.values(byData);
  const row = (name: string, value: (life: MeasuredLifeCycle) => number | undefined, digits = 0): string[] => [
    name,
    ...all.map(value).map((one) => (one === undefined ? "" : figure(one, digits))),
  ];
  return table(
    [model, ...Object.keys(byData)],
    [
      ...Object.keys(all[0].steps).map((step) => row(`${step}, processor s`, ({ steps }) => steps[step], 2)),
      row("one epoch, processor s", ({ epoch }) => epoch?.processorSeconds, 2),
      row("peak after that epoch, MB", ({ epoch }) => epoch?.peakMegabytes),
      row("peak, MB", ({ peakMegabytes }) => peakMegabytes),
      row("wasm heap, MB", ({ heapMegabytes }) => heapMegabytes),
      row("its estimate, MB", ({ estimateMegabytes }) => estimateMegabytes),
    ],
  );
}

async function eachModel(names: readonly ModelName[], measure: (model: ModelName) => Promise<Output>): Promise<Output> {
  const outputs: Output[] = [];
  for (const model of names) outputs.push(await measure(model));
  return { json: outputs.map(({ json }) => json), text: outputs.map(({ text }) => text).join("\n\n") };
}

const PARTS = {
  async blend(setup) {
    const json = await blendAtYelpSize(setup);
    return { json, text: `blend at Yelp*'s size: train ${cost(json.train)}.\nserve: ${turns(json.serve)}.` };
  },
  growth: (setup, names = GROWING_MODELS) =>
    eachModel(names, async (model) => {
      const json = await growthOf(setup, model);
      const { yelp1, yelp10, epochGrowth: times } = json;
      const lines = [
        lifeCycleTable(model, { "Yelp*'s size": yelp1, "ten times": yelp10 }),
        times &&
          `An epoch takes ${figure(times.time, 1)} times the time and ${figure(times.memory, 1)} times the memory.`,
        `At ten times, recommend: ${cost(json.recommend)}; serve: ${turns(json.serve)}.`,
      ];
      return { json, text: lines.filter(Boolean).join("\n") };
    }),
  skew: (setup, names = modelNames) =>
    eachModel(names, async (model) => {
      const json = await skewOf(setup, model);
      return { json, text: lifeCycleTable(model, { plain: json.plain, skewed: json.skewed }) };
    }),
  async tensorflow(setup) {
    const json = await beyondWasm(setup);
    const lines = [
      `wasm, after ${figure(json.refusal.seconds, 1)} s: ${json.refusal.message}`,
      `tensorflow: train ${cost(json.train)}; recommend ${cost(json.recommend)}.`,
    ];
    return { json, text: lines.join("\n") };
  },
} satisfies Record<string, (setup: Setup, names?: readonly ModelName[]) => Promise<Output>>;

const partNames = Object.keys(PARTS) as (keyof typeof PARTS)[];

export default defineCommand({
  arguments: { "<workspace>": "a folder for the generated data, which is kept for the next call, and for runs" },
  options: z.object({
    parts: z.array(z.enum(partNames)).default(partNames).describe("the parts to run"),
    models: z.array(z.enum(modelNames)).optional().describe("the models of growth and skew"),
    threads: backendOptions.threads,
  }),
  async run({ args: [workspace], options: { parts, models, threads } }) {
    makeFolder(workspace);
    const json: Record<string, unknown> = {};
    const texts: string[] = [];
    for (const part of parts) {
      const output = await PARTS[part]({ workspace, threads }, models);
      json[part] = output.json;
      texts.push(output.text);
    }
    return { json, text: texts.join("\n\n") };
  },
});
