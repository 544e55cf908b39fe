import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { cli, cwd } from "./cli";

export const SMALL = "--users 60 --items 80 --attributes 8 --interactions 900";

export function writeConfig(name, config) {
  writeFileSync(join(cwd, name), JSON.stringify(config));
}

/** The steps that a command has logged as finished. */
export function stepsIn(log) {
  return Array.from(log.matchAll(/: \d+\/\d+ (.*), [\d.]+ s$/gm), ([, name]) => name);
}

/** What a study's folder holds, by file name, without the times. */
export function workIn(folder) {
  const results = join(cwd, folder, "work/results");
  const timeless = (key, value) => (key === "seconds" ? undefined : value);
  return Object.fromEntries(
    readdirSync(results)
      .filter((name) => name.endsWith(".json"))
      .map((name) => [name, JSON.parse(readFileSync(join(results, name), "utf8"), timeless)]),
  );
}

const children = [];
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
});

/** A program in the background. `ended` also waits for every process that has inherited its output. */
export function launch(program, args, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  children.push(child);
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      log += chunk;
      child.emit("logged");
    });
  }
  const ended = once(child, "close").then(([status]) => status);
  return {
    child,
    ended,
    log: () => log,
    async logs(pattern) {
      while (!pattern.test(log)) {
        const more = await Promise.race([once(child, "logged"), ended.then(() => false)]);
        if (!more && !pattern.test(log)) throw new Error(`It ended without ${pattern}:\n${log}`);
      }
    },
  };
}

export function start(line, env = {}, program = cli) {
  return launch(process.execPath, [program, ...line.split(" ")], env);
}

/** The program of another release: this one under that version, with its code edited. */
export function copyOfTrainer(version, edit = (code) => code) {
  const copy = join(cwd, version, "dist");
  cpSync(dirname(cli), copy, { recursive: true });
  cpSync(join(cli, "../../package.json"), join(copy, "../package.json"));
  for (const name of ["node_modules", "studies"]) symlinkSync(join(cli, "../..", name), join(copy, "..", name));
  for (const name of readdirSync(copy).filter((name) => name.endsWith(".js"))) {
    const code = readFileSync(join(copy, name), "utf8");
    writeFileSync(join(copy, name), edit(code.replace(/^var version = ".*"/m, `var version = "${version}"`)));
  }
  return join(copy, "cli.js");
}
