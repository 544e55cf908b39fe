import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const cwd = mkdtempSync(join(tmpdir(), "socialrec-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const wordsOf = (line: string | string[]) => (typeof line === "string" ? line.split(" ") : line);

export function trainer(line: string | string[]) {
  return spawnSync(process.execPath, [cli, ...wordsOf(line)], { cwd, encoding: "utf8" });
}

export function json(line: string | string[]) {
  const { status, stdout, stderr } = trainer([...wordsOf(line), "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
