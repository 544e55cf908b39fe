// Makes up a small data set, once, and runs the SocialCRS pipeline on it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

function trainer(line) {
  console.log(`\n$ pnpm -s trainer ${line}`);
  const { status } = spawnSync(process.execPath, ["apps/trainer/dist/cli.js", ...line.split(" ")], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("demo/data")) trainer("generate demo/data --users 400 --items 800 --interactions 8000");
trainer("pipeline socialcrs demo/data --out demo/run --force --policy-imitation 500 --policy-conversations 5000");

console.log(`
Next, talk to this run in the terminal, or in a page at http://127.0.0.1:8080:
  npm run -s simulator -- chat demo/run
  npm run -s simulator -- serve demo/run`);
