import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { published, root, run } from "./workspace";

const tool = (name, ...args) => run(root, join(root, "scripts/node_modules/.bin", name), ...args);

it("no modules import each other in a circle, even for types alone", () => {
  const sources = [...published.map(({ folder }) => folder), join(root, "apps/common"), join(root, "bench")]
    .flatMap((folder) => ["src", "page", "widget"].map((part) => join(folder, part)))
    .filter(existsSync);
  const flags = ["--config", "scripts/dependency-cruiser.json"];
  expect(tool("depcruise", ...flags, ...sources)).toMatch(/no dependency violations found \(\d{3,} modules/);
});

it("every package uses each of its dependencies, and lists each that it uses", () => {
  const checks = ["--include", "dependencies,unlisted", "--no-config-hints", "--no-progress"];
  expect(tool("knip", "--config", "scripts/knip.js", ...checks)).toBe("");
});
