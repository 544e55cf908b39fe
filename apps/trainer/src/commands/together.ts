import { backendOptions, defineCommand, idList, idsOf, runArgument } from "@socialrec/common";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { filterOf, filterOptions, itemTable } from "../lists";

export default defineCommand({
  arguments: runArgument,
  options: z
    .object({ items: idList("the items in the cart, or the one on the page"), ...filterOptions, ...backendOptions })
    .refine(({ items }) => items !== undefined, "--items is required."),
  async run({ args, options }) {
    const run = await openRun(args[0], options);
    const cart = idsOf(run.snapshot.catalogue.items, options.items) ?? [];
    const items = run.together(cart, filterOf(run, options));
    return { json: { cart, items }, text: itemTable(items, options.offset) };
  },
});
