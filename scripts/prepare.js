// Makes the bundle for an install from git. It is JavaScript because nothing is built or installed yet.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

// npm runs `prepare` for that. pnpm runs `prepack`, and runs `prepare` after every install of the workspace too.
const event = process.env.npm_config_user_agent?.startsWith("pnpm") ? "prepack" : "prepare";
if (process.env.npm_lifecycle_event === event) {
  // pnpm lays the folder out in its own way, so what npm installed must go.
  if (event === "prepare") rmSync("node_modules", { recursive: true, force: true });
  execSync("npm run -s setup && npm run -s pinned-pnpm -- build && npm run -s bundle", { stdio: "inherit" });
}
