// npm runs this when it installs the repository from git. It is JavaScript because nothing is built or installed yet.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

// pnpm runs `prepare` after every install of the workspace too, where no bundle is wanted.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // pnpm lays the folder out in its own way, so it starts from an empty one.
  rmSync("node_modules", { recursive: true, force: true });
  execSync("npm run -s setup && npm run -s pinned-pnpm -- build && npm run -s bundle", { stdio: "inherit" });
}
