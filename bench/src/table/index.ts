import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { defineCommand, table } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { makeFolder } from "@socialrec/graph-data/node";
import { z } from "zod";
import { type Figures, median, ROUNDS, rounded, timed } from "../figures";
import { Inputs } from "./inputs";
import { LINES, type Line } from "./lines";

async function medians(line: Line, inputs: Inputs, rounds: number): Promise<Figures> {
  const all: Figures[] = [];
  while (all.length < (line.once ? 1 : rounds)) all.push(await line.measure(inputs));
  return Object.fromEntries(Object.keys(all[0]).map((unit) => [unit, median(all.map((figures) => figures[unit]))]));
}

export default defineCommand({
  arguments: {
    "<data>": "a folder that holds the public data sets",
    "<workspace>": "a folder for results.jsonl, the runs and the generated data, which are kept for the next call",
  },
  options: z.object({
    only: z.array(z.string()).optional().describe("only the lines whose names match these patterns, in their order"),
    rounds: z.int().min(1).default(ROUNDS).describe("rounds of each short line, of which the median counts"),
    list: z.boolean().default(false).describe("name the lines, and run none"),
  }),
  async run({ args: [data, workspace], options: { only = [""], rounds, list }, log }) {
    const matches = only.map((pattern) => LINES.filter(({ name }) => name.match(pattern)));
    const unmatched = only.find((_, at) => matches[at].length === 0);
    if (unmatched !== undefined) throw new InputError(`No line matches ${unmatched}. --list names them.`);
    const lines = [...new Set(matches.flat())];
    const names = lines.map(({ name }) => name);
    if (list) return { json: names, text: names.join("\n") };

    makeFolder(workspace);
    const json: Record<string, Figures> = {};
    for (const line of lines) {
      try {
        const { seconds, result } = await timed(() => medians(line, new Inputs(data, workspace), rounds));
        json[line.name] = Object.fromEntries(Object.entries(result).map(([unit, value]) => [unit, rounded(value)]));
        appendFileSync(
          join(workspace, "results.jsonl"),
          `${JSON.stringify({ line: line.name, ...json[line.name] })}\n`,
        );
        log(`${line.name} took ${Math.ceil(seconds)} s: ${JSON.stringify(json[line.name])}`);
      } catch (error) {
        log(`${line.name} failed: ${(error as Error).message}`);
      }
    }
    const failed = names.filter((name) => !json[name]);
    if (failed.length > 0)
      throw new InputError(`These lines failed: ${failed.join(", ")}. The others are in results.jsonl.`);
    const rows = Object.entries(json).flatMap(([name, figures]) =>
      Object.entries(figures).map(([unit, value], at) => [at === 0 ? name : "", String(value), unit]),
    );
    return { json, text: table(["line", "figure", "unit"], rows) };
  },
});
