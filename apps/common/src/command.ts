import type { z } from "zod";
import type { Family } from "./families";
import type { ProgressEvent } from "./progress";

export interface Invocation<Options> {
  /** The positional arguments, in order. */
  readonly args: readonly string[];
  readonly options: Options;
  /** For each family, the options that were typed for the chosen member: checked, and without defaults. */
  readonly chosen: Readonly<Record<string, Record<string, unknown>>>;
  /** Whether `--json` was given, for commands that write as they go. */
  readonly json: boolean;
  /** Does work that can stop in good order: meanwhile Ctrl-C and SIGTERM abort its signal, and do not end the process. */
  interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /** Draws the progress bar. */
  onProgress(event: ProgressEvent): void;
  /** Prints a line on stderr, clear of the bar. */
  log(message: string): void;
}

/** What a command prints on stdout: `json` with `--json`, and `text` otherwise. */
export interface Output {
  readonly json: unknown;
  readonly text: string;
}

export interface CommandDefinition<Schema extends z.ZodObject = z.ZodObject> {
  /** Help for each positional argument, by its name: `{ "<run>": "the run's folder" }`. */
  readonly arguments: Readonly<Record<string, string>>;
  /** A flat object. Each field has a `describe` text and becomes a flag; `meta({ placeholder })` names its value. */
  readonly options: Schema;
  /** By the key of the option that chooses a member. */
  readonly families?: Readonly<Record<string, Family>>;
  run(invocation: Invocation<z.output<Schema>>): Promise<Output | undefined>;
}

export function defineCommand<Schema extends z.ZodObject>(definition: CommandDefinition<Schema>): CommandDefinition {
  return definition;
}
