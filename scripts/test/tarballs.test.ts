import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { expectWorkingApps } from "./apps";
import { chromium, runInBrowser } from "./browser";
import { projectWith, published, root, run } from "./workspace";

vi.setConfig({ hookTimeout: 300_000 });

const packs = projectWith();
const tarball = (name) => join(packs, `${name}.tgz`);
const libraries = published.filter(({ manifest }) => !manifest.bin);
let project: string;

beforeAll(() => {
  for (const { name, folder } of published) run(folder, "pnpm", "pack", "--out", tarball(name));
  project = projectWith(...published.map(({ name }) => tarball(name)));
});

function runFirstExample(document) {
  const [, source] = readFileSync(document, "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(project, "example.js"), source);
  return run(project, "node", "example.js");
}

it.each(published)("$name passes publint and attw", ({ name, manifest }) => {
  run(root, "pnpm", "--filter", "@socialrec/scripts", "exec", "publint", "--strict", tarball(name));
  if (manifest.bin) return;
  expect(
    run(root, "pnpm", "--filter", "@socialrec/scripts", "exec", "attw", "--profile", "esm-only", tarball(name)),
  ).not.toContain("does not contain types");
});

const installed = (name, ...path) => join(project, "node_modules/@socialrec", name, ...path);

it.each(published)("$name comes with the licence", ({ name }) => {
  expect(readFileSync(installed(name, "LICENSE"), "utf8")).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
});

it("tensor comes with a notice for each package that it bundles", () => {
  const notice = readFileSync(installed("tensor", "NOTICE"), "utf8");
  const code = readdirSync(installed("tensor", "dist")).map((file) => readFileSync(installed("tensor", "dist", file)));
  const sources = code.join("\n").matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const bundled = new Set(Array.from(sources, ([, name]) => name));
  expect(bundled).toContain("@tensorflow/tfjs-core");
  for (const name of [...bundled, "Apache License"]) expect(notice).toContain(name);
});

it("the installed apps work", () => expectWorkingApps(project));

describe.each(libraries)("$name, installed,", ({ name, folder, manifest }) => {
  it("runs its README's example", () => {
    expect(runFirstExample(join(folder, "README.md"))).not.toBe("");
  });

  it("prints nothing and adds no process listener when imported", () => {
    const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"));
    const source = `
      process.stderr.write = (text) => process.stdout.write(text);
      const listeners = () => process.eventNames().map((event) => process.listenerCount(event)).join();
      const before = listeners();
      ${entries.map((entry) => `await import("@socialrec/${name}${entry.slice(1)}");`).join("\n")}
      console.log(listeners() === before);`;
    expect(run(project, "node", "--input-type=module", "-e", source)).toBe("true\n");
  });
});

it("the manual's first library example runs", () => {
  expect(runFirstExample(join(root, "docs/guide/train.md"))).not.toBe("");
});

it.each(["eval", "graph-data"])("%s installs alone, without TensorFlow.js", (name) => {
  const modules = join(projectWith(tarball(name)), "node_modules");
  expect(readdirSync(join(modules, "@socialrec"))).toEqual([name]);
  expect(existsSync(join(modules, "@tensorflow"))).toBe(false);
});

it.skipIf(!chromium)("a saved run converses in a browser, through a stock Vite build, as it does in Node", async () => {
  const { inBrowser, inNode, messages } = await runInBrowser(project);
  expect(messages).toEqual([]);
  expect(inNode.at(-1).action).toBe("recommend");
  expect(inBrowser).toEqual(inNode);
});
