// Small runs, and the real command in a child process.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { datasetFromRows, generateRows } from "@socialrec/graph-data";
import { train } from "@socialrec/models";
import { saveRun } from "@socialrec/models/node";
import { afterAll, vi } from "vitest";

// The command turns this on, and the library's numbers equal its own to the last bit only with the same kernels.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const TOKEN = "0123456789abcdef-for-tests";
export const WAIT = { timeout: 60_000, interval: 20 };

export const scratch = mkdtempSync(join(tmpdir(), "socialrec-live-"));
const children = [];
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true });
});

export const rows = generateRows({ users: 40, items: 300, attributes: 12, interactions: 700, friends: 5 });

export async function makeRun(name, { from = rows, ...settings } = {}) {
  const run = await train(datasetFromRows(from), { model: "socialcrs", options: { epochs: 1 }, ...settings });
  const folder = join(scratch, name);
  await saveRun(run, folder, { force: true });
  return { run, folder };
}

const environment = (more) => ({
  ...process.env,
  SOCIALREC_TOKEN: undefined,
  SOCIALREC_WRITE_TOKEN: undefined,
  SOCIALREC_DATABASE_URL: undefined,
  ...more,
});

export function simulator(args, { input, env } = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: environment(env),
    encoding: "utf8",
    timeout: 60_000,
  });
}

export function start(args, env) {
  const child = spawn(process.execPath, [CLI, ...args], { env: environment(env) });
  children.push(child);
  const started = { child, output: "", exited: once(child, "exit") };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      started.output += chunk;
    });
  }
  return started;
}

export async function replyTo(outgoing) {
  const [incoming] = await once(outgoing, "response");
  const isJson = incoming.headers["content-type"]?.includes("json");
  const body = isJson ? await json(incoming) : await text(incoming);
  return { status: incoming.statusCode, headers: incoming.headers, body };
}

/** `ask` posts if it is given a body: text and bytes as they are, and anything else as JSON. One process starts soonest. */
export async function serve(folder, flags = [], env = {}) {
  const started = start(["serve", folder, "--port", "0", "--json", "--threads", "1", ...flags], env);
  const { url } = await vi.waitFor(() => JSON.parse(/^\{.*\}$/m.exec(started.output)?.[0] ?? started.output), WAIT);
  const ask = (path, body, options = {}) => {
    const outgoing = request(url + path, { method: body === undefined ? "GET" : "POST", ...options });
    return replyTo(outgoing.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body)));
  };
  return Object.assign(started, { url, ask });
}

export type Service = Awaited<ReturnType<typeof serve>>;
