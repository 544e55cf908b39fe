import { backendOptions, defineCommand, runArgument } from "@socialrec/common";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { filterOf, filterOptions, itemTable } from "../lists";

export default defineCommand({
  arguments: runArgument,
  options: z.object({ ...filterOptions, ...backendOptions }),
  async run({ args, options }) {
    const run = await openRun(args[0], options);
    const items = run.trending(filterOf(run, options));
    return { json: { items }, text: itemTable(items, options.offset) };
  },
});
