import type { z } from "zod";
import type { ProgressEvent } from "./progress";
import type { Registry } from "./registries";

export interface Invocation<Options> {
  /** The positional arguments, in order. */
  readonly args: readonly string[];
  readonly options: Options;
  /** For each registry, the options that were typed for the chosen member: checked, and without defaults. */
  readonly chosen: Readonly<Record<string, Record<string, unknown>>>;
  /** Whether `--json` was given, for commands that write as they go. */
  readonly json: boolean;
  /** Runs work that can be cancelled. While it runs, Ctrl-C and SIGTERM abort its signal instead of ending the process. */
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
  /** Registries whose members add flags, by the option that chooses the member: `{ model: { members: models } }`. */
  readonly registries?: Readonly<Record<string, Registry>>;
  run(invocation: Invocation<z.output<Schema>>): Promise<Output | undefined>;
}

export function defineCommand<Schema extends z.ZodObject>(definition: CommandDefinition<Schema>): CommandDefinition {
  return definition;
}
