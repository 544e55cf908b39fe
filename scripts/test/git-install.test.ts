import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { expectWorkingApps } from "./apps";
import { env, projectWith, root, run } from "./workspace";

// A repository of the working tree, so that changes not yet committed are tested too.
const repository = projectWith();
const url = `git+${pathToFileURL(repository)}`;

beforeAll(() => {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test");
  // The second install reuses the first one's build of the packages.
  env.TURBO_CACHE_DIR = projectWith();
});

it("npm installs both commands from git", { timeout: 600_000 }, () => expectWorkingApps(projectWith(url)));

it("pnpm installs both commands from git", { timeout: 600_000 }, () => {
  const project = projectWith();
  writeFileSync(join(project, "pnpm-workspace.yaml"), "dangerouslyAllowAllBuilds: true");
  run(project, "pnpm", "add", url);
  for (const app of ["trainer", "simulator"])
    expect(run(project, join(project, "node_modules/.bin", `socialrec-${app}`), "--help")).toContain("Commands:");
});
