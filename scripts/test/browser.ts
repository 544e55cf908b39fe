import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium as launcher } from "playwright-core";
import { build, preview } from "vite";
import { run } from "./workspace";

export const chromium = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!chromium) console.log("SKIPPED: the browser test needs chromium on PATH.");

/** Says "no" to everything until the first list. The same text runs in Node and in the page. */
const converse = `
  const [user] = run.dataset.training.users.ids;
  const turns = [];
  for (const events = []; (turns.at(-1)?.action ?? "ask") === "ask"; ) {
    turns.push(run.next({ user, events }));
    events.push({ type: "answer", attribute: turns.at(-1).attribute?.id, answer: "no" });
  }`;

/** Saves a run in the project, builds a page that loads it with no Vite configuration, and converses in both places. */
export async function runInBrowser(project) {
  const root = join(project, "site");
  mkdirSync(root);
  const inNode = run(
    root,
    "node",
    ...process.execArgv.filter((flag) => flag.includes("relaxed-simd")),
    "--input-type=module",
    "-e",
    `
    import { generateDataset } from "@socialrec/graph-data";
    import { train } from "@socialrec/models";
    import { saveRun } from "@socialrec/models/node";
    const run = await train(generateDataset({ users: 80, items: 120, interactions: 1500 }));
    await saveRun(run, "public/run");
    ${converse}
    console.log(JSON.stringify(turns));`,
  );
  writeFileSync(
    join(root, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  writeFileSync(
    join(root, "main.js"),
    `
    import { loadRun } from "@socialrec/models";
    const read = async (name) => new Uint8Array(await (await fetch("run/" + name)).arrayBuffer());
    loadRun(read).then((run) => {
      ${converse}
      return JSON.stringify(turns);
    }).catch((error) => JSON.stringify(error.stack)).then((text) => { window.result = text; });`,
  );

  const config = { root, configFile: false, logLevel: "error" };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launcher.launch({ executablePath: chromium });
  try {
    const page = await browser.newPage();
    const messages = [];
    page.on("console", (message) => messages.push(message.text()));
    const crash = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(server.resolvedUrls.local[0]);
    const result = await Promise.race([crash, page.waitForFunction("window.result")]);
    return { inBrowser: JSON.parse(await result.jsonValue()), inNode: JSON.parse(inNode), messages };
  } finally {
    await browser.close();
    await server.close();
  }
}
