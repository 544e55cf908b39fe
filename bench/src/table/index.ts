import { defineCommand, table } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { makeFolder } from "@socialrec/graph-data/node";
import { z } from "zod";
import { median, ROUNDS } from "../timing";
import { Inputs } from "./inputs";
import { type Figures, LINES, type Line } from "./lines";

async function medians(line: Line, inputs: Inputs, rounds: number): Promise<Figures> {
  const all: Figures[] = [];
  while (all.length < (line.once ? 1 : rounds)) all.push(await line.measure(inputs));
  return Object.fromEntries(Object.keys(all[0]).map((unit) => [unit, median(all.map((figures) => figures[unit]))]));
}

export default defineCommand({
  arguments: {
    "<data>": "a folder that holds lastfm, yelp-small, ciao and epinions",
    "<workspace>": "a folder for the runs and the generated data, which are kept for the next call",
  },
  options: z.object({
    only: z.array(z.string()).default([""]).describe("only the lines whose names hold one of these texts"),
    rounds: z.int().min(1).default(ROUNDS).describe("rounds of each short line, of which the median counts"),
  }),
  async run({ args: [data, workspace], options: { only, rounds }, onProgress }) {
    const lines = LINES.filter(({ name }) => only.some((text) => name.includes(text)));
    if (lines.length === 0) throw new InputError(`--only matches none of ${LINES.map(({ name }) => name).join(", ")}.`);
    makeFolder(workspace);
    const json: Record<string, Figures> = {};
    for (const [done, line] of lines.entries()) {
      onProgress({ stage: "timing", done, total: lines.length, note: line.name });
      json[line.name] = await medians(line, new Inputs(data, workspace), rounds);
    }
    const rows = Object.entries(json).flatMap(([name, figures]) =>
      Object.entries(figures).map(([unit, value], at) => [
        at === 0 ? name : "",
        value >= 100 ? Math.round(value) : value,
        unit,
      ]),
    );
    return { json, text: table(["line", "figure", "unit"], rows) };
  },
});
