// Runs both papers' pipelines briefly on made-up films, and then trains the default model on a made-up shop.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

function trainer(title, line) {
  console.log(`\n== ${title}\n$ pnpm -s trainer ${line}`);
  const { status } = spawnSync(process.execPath, ["apps/trainer/dist/cli.js", ...line.split(" ")], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("demo/data"))
  trainer("Made-up films", "generate demo/data --users 400 --items 800 --interactions 8000");
trainer(
  "SocialCRS, briefly",
  "pipeline socialcrs demo/data --out demo/socialcrs --force --epochs 5 --limit 300 --policy-imitation 300 --policy-conversations 1000",
);
trainer("SAMN, briefly", "pipeline samn demo/data --out demo/samn --force --epochs 5");
if (!existsSync("demo/shop")) {
  trainer("A made-up shop", "generate demo/shop --shop --users 500 --items 600 --interactions 10000");
}
trainer("The default model", "train demo/shop --out demo/run --force");

console.log(`
The default model is in demo/run. Talk to it in a page at http://127.0.0.1:8080, or in the terminal:
  npm run -s simulator -- serve demo/run
  npm run -s simulator -- chat demo/run
Try "a wool jacket under 150, not black". To put it on a shop's own page, see docs/guide/shop.md.`);
