import {
  backendOptions,
  defineCommand,
  figure,
  idList,
  idsOf,
  type Output,
  runArgument,
  safe,
  table,
} from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import {
  type Explanation,
  type Recommendation,
  type RecommendOptions,
  type Run,
  requestSchemas,
  type Visitor,
} from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { filterOf, filterOptions, itemTable } from "../lists";
import { writeAllLists } from "../write-lists";

const { person, list: listOptions } = requestSchemas;

const options = z
  .object({
    user: idList("the user, or several; without one, a newcomer or a guest is served"),
    history: idList(person.shape.history.description),
    friends: idList(person.shape.friends.description),
    ...filterOptions,
    repeat: listOptions.shape.repeat.default(false),
    explain: z.boolean().default(false).describe("say why each item is offered"),
    all: z
      .union([z.string().min(1), z.literal(true)])
      .optional()
      .meta({ placeholder: "file" })
      .describe("write every user's list to a .csv or .jsonl file, or without a file to stdout"),
    force: z.boolean().default(false).describe("let --all replace a file"),
    ...backendOptions,
  })
  .refine(
    ({ all, user, history, friends, explain }) => !all || !(user || history || friends || explain),
    "--all cannot be combined with --user, --history, --friends or --explain.",
  );

function visitorsOf(run: Run, typed: z.output<typeof options>): Visitor[] {
  const { users, catalogue } = run.snapshot;
  const [history, friends] = [idsOf(catalogue.items, typed.history), idsOf(users, typed.friends)];
  if (typed.user === undefined) return [{ history, friends }];
  const ids = idsOf(users, typed.user) ?? [];
  if (ids.length === 0) throw new InputError("--user names nobody. For a guest, leave it out.");
  return ids.map((user) => {
    if (users.find(user) !== undefined) return { user, history, friends };
    throw new InputError(
      `Unknown user ${JSON.stringify(user)}. For someone new, leave out --user, and give --history or --friends if known.`,
    );
  });
}

const FRIENDS_SHOWN = 5;

function explained({ name }: Recommendation, { sentences, friends }: Explanation): string {
  const heading = safe(`${name}: ${sentences.join(" ") || "Nothing about this person in particular speaks for it."}`);
  if (friends.length === 0) return heading;
  const withAspects = friends.some(({ aspects }) => aspects !== undefined);
  const rows = friends.slice(0, FRIENDS_SHOWN).map(({ id, weight, hasItem, aspects }) => {
    const cells = [id, figure(weight, 3), hasItem ? "yes" : "no"];
    return withAspects ? [...cells, aspects?.map((aspect) => figure(aspect, 2)).join(" ") ?? ""] : cells;
  });
  const more = friends.length > rows.length ? `\n--json lists all ${friends.length} friends.` : "";
  return `${heading}\n${table(["friend", "weight", "has it", ...(withAspects ? ["aspects"] : [])], rows)}${more}`;
}

function present(
  run: Run,
  visitor: Visitor,
  list: Recommendation[],
  { explain, offset }: z.output<typeof options>,
): Output {
  const explanations = explain ? list.map(({ id }) => run.explain(visitor, id)) : [];
  const items = list.map((item, at) => ({ ...item, explanation: explanations[at] }));
  const heading = safe(visitor.user === undefined ? "For someone new:" : `For ${visitor.user}:`);
  return {
    json: { user: visitor.user ?? null, items },
    text: [heading, itemTable(list, offset), ...explanations.map((one, at) => explained(list[at], one))].join("\n"),
  };
}

export default defineCommand({
  arguments: runArgument,
  options,
  async run(invocation) {
    const typed = invocation.options;
    const run = await openRun(invocation.args[0], typed);
    const settings: RecommendOptions = { ...filterOf(run, typed), repeat: typed.repeat };
    if (typed.all !== undefined) {
      return writeAllLists(run, settings, typed.all === true ? undefined : typed.all, typed.force, invocation);
    }
    const visitors = visitorsOf(run, typed);
    const outputs = run.recommendMany(visitors, settings).map((list, at) => present(run, visitors[at], list, typed));
    if (outputs.length === 1) return outputs[0];
    return { json: { users: outputs.map(({ json }) => json) }, text: outputs.map(({ text }) => text).join("\n\n") };
  },
});
