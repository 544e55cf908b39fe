import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { expect, onTestFinished, test, vi } from "vitest";
import { env, projectWith, root, run } from "./workspace";

const blocks = marked
  .lexer(readFileSync(join(root, "docs/guide/shop.md"), "utf8"))
  .filter(({ type }) => type === "code");
const written = (language) => blocks.filter(({ lang }) => lang === language).map(({ text }) => text);
/** What `pnpm -s APP` does in a checkout, from another folder. */
const PNPM = `pnpm() { app=$2; shift 2; exec node "${root}/apps/$app/dist/cli.js" "$@"; }\n`;

test("the guide's commands lead from an export to a widget with live changes", { timeout: 300_000 }, async () => {
  const project = projectWith();
  let address = "";
  let printed = "";
  const here = (text) => text.replaceAll("http://127.0.0.1:8080", address);
  for (const command of written("sh")) {
    if (!command.includes("simulator serve")) {
      printed = run(project, "bash", "-ec", PNPM + here(command));
      continue;
    }
    const server = spawn("bash", ["-ec", `${PNPM}${command} --port 0`], { cwd: project, env });
    onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
    const output = [];
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => output.push(chunk));
    await vi.waitFor(() => expect(output.join("")).toMatch(/widget\.js/), { timeout: 120_000 });
    [address] = output.join("").match(/http:\/\/127\.0\.0\.1:\d+/);
  }
  expect(JSON.parse(printed).items).toMatchObject([{ name: "Fjord wool coat", price: 999 }]);

  const [, script] = here(written("html")[0]).match(/<script src="([^"]+)"/);
  expect(await (await fetch(script)).text()).toContain("socialrec-assistant");

  symlinkSync(join(root, "apps/simulator/node_modules"), join(project, "node_modules"));
  writeFileSync(join(project, "token.js"), `${written("js")[0]}\nconsole.log(await tokenFor("nadia"));`);
  const reply = await fetch(`${address}/v1/recommendations`, {
    method: "POST",
    headers: { origin: "https://shop.example", authorization: `Bearer ${run(project, "node", "token.js").trim()}` },
    body: JSON.stringify({ allow: ["sku1", "sku2", "sku3"] }),
  });
  // She has bought the first, and the second is sold out.
  expect(await reply.json()).toMatchObject({ guest: false, items: [{ id: "sku3" }] });
});
