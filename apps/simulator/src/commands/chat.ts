import { createInterface } from "node:readline";
import { defineCommand, idList, idsOf, runArgument, safe } from "@socialrec/common";
import { rulesSchema } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { type Run, requestSchemas } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { Chat } from "../chat/chat";
import { liveOptions, rulesOf } from "../live";

const PROMPT = "> ";

function checkUser(run: Run, user?: string): void {
  if (user === undefined || run.snapshot.users.find(user) !== undefined) return;
  const [like, common] = [user, ""].map((text) => run.search("users", text, { k: 3 }).map(({ id }) => id));
  const examples = (like.length > 0 ? like : common).join(", ");
  throw new InputError(`Unknown user ${JSON.stringify(user)}. Try ${examples}, or leave out --user to be a guest.`);
}

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    user: z.string().optional().meta({ placeholder: "id" }).describe("the user to play; without one, a guest"),
    history: idList("items that the person has, oldest first"),
    friends: idList("users who are the person's friends"),
    repeat: requestSchemas.turn.shape.repeat.default(false),
    where: requestSchemas.turn.shape.where,
    choices: rulesSchema.shape.choices
      .unwrap()
      .default(4)
      .describe("most options in a question of the planner; with 1 it asks yes or no"),
    withList: rulesSchema.shape.withList
      .unwrap()
      .default(false)
      .describe("offer a list beside every question that has options"),
    ...liveOptions.shape,
  }),
  async run({ args: [folder], options, json }) {
    const { user, repeat, where, choices, withList } = options;
    const run = await openRun(folder, options);
    checkUser(run, user);
    // With --json, stdout is kept for the result.
    const output = json ? process.stderr : process.stdout;
    const say = (lines: readonly string[]): boolean => output.write(lines.map((line) => `${safe(line)}\n`).join(""));
    const { catalogue, users } = run.snapshot;
    const person = { user, history: idsOf(catalogue.items, options.history), friends: idsOf(users, options.friends) };
    const settings = { ...rulesOf(options), ...person, repeat, where, choices, withList, strict: true };
    const chat = new Chat(run, settings, options.synonyms);
    const terminal = process.stdin.isTTY === true;
    const completer = (line: string): [string[], string] => [chat.completions(line).map(safe), line];
    const input = createInterface({ input: process.stdin, output, terminal, prompt: PROMPT, completer });
    // The reader has gone, as `head` does, so nobody is left to talk to.
    output.on("error", () => process.exit());

    say(chat.greeting());
    if (terminal) input.prompt();
    for await (const line of input) {
      if (!terminal) say([PROMPT + line]);
      say(chat.hear(line));
      if (chat.over) break;
      if (terminal) input.prompt();
    }
    input.close();
    // An open pipe would keep the process waiting for a writer that it no longer listens to.
    process.stdin.destroy();
    if (terminal && !chat.over) say([""]);
    return json ? { json: chat.record(), text: "" } : undefined;
  },
});
