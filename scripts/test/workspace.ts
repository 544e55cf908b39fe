import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const root = resolve(import.meta.dirname, "../..");

/** Every package that is published, by its name without the scope. */
export const published = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => ({ name, folder: join(root, group, name) })))
  .filter(({ folder }) => existsSync(join(folder, "package.json")))
  .map((one) => ({ ...one, manifest: JSON.parse(readFileSync(join(one.folder, "package.json"), "utf8")) }))
  .filter(({ manifest }) => !manifest.private);

/** A user's shell has none of the settings that the package manager running the tests passes down. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(npm_|pnpm_|turbo_|node_path|node_env|vitest)/i.test(key)),
);

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${error.stdout}\n${error.stderr}`);
  }
}

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}, 60_000);

/** A new project outside the checkout, with the packages installed by npm. */
export function projectWith(...packages) {
  const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
  folders.push(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  if (packages.length > 0) run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return folder;
}
