import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import type { CommandDefinition } from "./command";

/** A command whose code is loaded only when it is the one named, or a group of such commands. */
export type Entry = { readonly summary: string } & (
  | { load(): Promise<CommandDefinition> }
  | { readonly commands: Readonly<Record<string, Entry>> }
);

export interface App {
  readonly name: string;
  readonly version: string;
  readonly summary: string;
  readonly commands: Readonly<Record<string, Entry>>;
}

async function addCommands(parent: Command, entries: App["commands"], argv: readonly string[]): Promise<void> {
  const [named, ...rest] = argv[0] === "help" ? argv.slice(1) : argv;
  for (const [name, entry] of Object.entries(entries)) {
    const command = parent.command(name).description(entry.summary);
    if (name !== named) continue;
    if ("commands" in entry) await addCommands(command, entry.commands, rest);
    else (await import("./attach")).attach(command, await entry.load(), rest);
  }
}

/** Call it before the kernels are compiled. From Node 22, relaxed SIMD is on by default. */
export function enableRelaxedSimd(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
}

/** A reader such as `head` may have had enough. After any other error, such as a full disk, nothing more can be printed. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  console.error(`error: Cannot write the output: ${error.message}`);
  process.exit(2);
}

/** Runs the command line. The exit code is 0, or 2 for bad input, or 1 for a fault. */
export async function runCli(app: App, argv: readonly string[] = process.argv.slice(2)): Promise<void> {
  enableRelaxedSimd();
  process.stdout.off("error", onOutputError).on("error", onOutputError);
  const program = new Command(app.name).description(app.summary).version(app.version).exitOverride();
  await addCommands(program, app.commands, argv);
  try {
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
