import { flagOf, InputError } from "@socialrec/graph-data";
import type { Command } from "commander";
import type { CommandDefinition } from "./command";
import { choicesOf, defaultOf, fieldsOf, optionsFor, parseFlags } from "./flags";
import { Interruption, interruptibly } from "./interruption";
import { ProgressDisplay } from "./progress";
import { isRefusal } from "./refusal";
import { parseMemberOptions, registryOptions } from "./registries";
import { safe, safeLines } from "./text";

/** Gives a commander command the definition's arguments, flags, help and action. */
export function attach(command: Command, definition: CommandDefinition, argv: readonly string[]): void {
  const registries = Object.entries(definition.registries ?? {});
  for (const [name, help] of Object.entries(definition.arguments)) command.argument(name, help);
  for (const [key, field] of Object.entries(fieldsOf(definition.options))) {
    const choices = choicesOf(field);
    const fallback = field.type === "boolean" ? undefined : defaultOf(field);
    const help = `${field.description}${choices ? `; one of ${choices}` : ""}${fallback ? ` (default: ${fallback})` : ""}`;
    for (const option of optionsFor(key, field, help)) command.addOption(option);
  }
  command.option("--json", "print one JSON value on stdout");
  for (const [key, registry] of registries) {
    const flag = flagOf(key);
    const shown = argv.includes(flag) ? argv[argv.indexOf(flag) + 1] : undefined;
    const heading = `Options of the ${key} (${flag} NAME --help shows those of one):`;
    for (const option of registryOptions(registry, shown)) command.addOption(option.helpGroup(heading));
    const width = Math.max(...Object.keys(registry.members).map((name) => name.length));
    const members = Object.entries(registry.members).map(
      ([name, { summary }]) => `  ${name.padEnd(width)}  ${summary}`,
    );
    command.addHelpText("after", `\nChoices for ${flag}:\n${members.join("\n")}`);
  }
  command.action(() => execute(command, definition));
}

async function execute(command: Command, definition: CommandDefinition): Promise<void> {
  const typed = command.opts();
  const json = typed.json === true;
  const display = new ProgressDisplay();
  const log = (message: string): void => {
    display.close();
    console.error(safeLines(message));
  };
  try {
    // An unset shell variable would otherwise stand for the working folder.
    const empty = command.registeredArguments.find((_, at) => command.processedArgs[at] === "");
    if (empty) throw new InputError(`The argument <${empty.name()}> is empty.`);
    const options = parseFlags(definition.options, typed);
    const chosen = Object.entries(definition.registries ?? {}).map(([key, registry]) => [
      key,
      parseMemberOptions(registry, String(options[key]), typed),
    ]);
    const output = await definition.run({
      args: command.processedArgs,
      options,
      chosen: Object.fromEntries(chosen),
      json,
      interruptibly,
      onProgress: (event) => display.report(event),
      log,
    });
    display.close();
    if (output !== undefined) console.log(json ? safe(JSON.stringify(output.json)) : safeLines(output.text));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error instanceof Interruption) {
      process.exitCode = error.exitCode;
    } else if (isRefusal(error)) {
      log(`error: ${error.message}`);
      process.exitCode = 2;
    } else {
      log(error.stack ?? error.message);
      process.exitCode = 1;
    }
  } finally {
    display.close();
  }
}
