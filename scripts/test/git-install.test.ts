import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { it } from "vitest";
import { expectWorkingApps } from "./apps";
import { projectWith, root, run } from "./workspace";

it("an install from git gives both commands", { timeout: 600_000 }, async () => {
  // A repository of the working tree, so that changes not yet committed are tested too.
  const repository = projectWith();
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test");
  await expectWorkingApps(projectWith(`git+${pathToFileURL(repository)}`));
});
