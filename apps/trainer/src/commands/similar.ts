import { backendOptions, defineCommand, figure, runArgument, table } from "@socialrec/common";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { filterOf, filterOptions, itemTable } from "../lists";

const id = z.string().meta({ placeholder: "id" }).optional();

export default defineCommand({
  arguments: runArgument,
  options: z
    .object({
      item: id.describe("list the items most like this one"),
      user: id.describe("list the users most like this one"),
      ...filterOptions,
      ...backendOptions,
    })
    .refine(({ item, user }) => (item === undefined) !== (user === undefined), "Give either --item or --user.")
    .refine(
      ({ user, ...given }) =>
        user === undefined || Object.keys(filterOptions).every((key) => key === "k" || !(key in given)),
      "--allow, --deny, --attributes and the other options of a list need --item.",
    ),
  async run({ args, options }) {
    const run = await openRun(args[0], options);
    if (options.item !== undefined) {
      const items = run.similarItems(options.item, filterOf(run, options));
      return { json: { item: options.item, items }, text: itemTable(items, options.offset) };
    }
    const users = run.similarUsers(options.user ?? "", { k: options.k });
    const rows = users.map(({ id: user, score }, at) => [at + 1, user, figure(score)]);
    return { json: { user: options.user, users }, text: table(["", "user", "score"], rows) };
  },
});
