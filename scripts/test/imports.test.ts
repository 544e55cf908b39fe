import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { published } from "./workspace";

const blocks = ["graph-data", "tensor", "encoders", "social-attention", "memory-net", "crs-policy", "eval"];
const mayImport = {
  "graph-data": [],
  tensor: [],
  encoders: ["graph-data", "tensor"],
  "social-attention": ["graph-data", "tensor"],
  "memory-net": ["tensor"],
  "crs-policy": ["graph-data", "tensor"],
  eval: [],
  algorithms: blocks,
  models: [...blocks, "algorithms"],
  live: ["models"],
  trainer: [...blocks, "algorithms", "models", "live", "common"],
  simulator: [...blocks, "algorithms", "models", "live", "common"],
};

function importsOf(folder) {
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((name) => {
      const file = join(folder, "src", name);
      const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
      return importedFiles.map(({ fileName }) => ({ file, specifier: fileName }));
    });
}

describe.each(published)("$name", ({ name, folder, manifest }) => {
  const imports = importsOf(folder);
  const paths = imports.filter(({ specifier }) => specifier.startsWith("."));
  const targetOf = ({ file, specifier }) => relative(folder, resolve(dirname(file), specifier));

  it("uses only the packages that the architecture allows it", () => {
    const named = [...imports.map(({ specifier }) => specifier), ...Object.keys(manifest.dependencies ?? {})];
    const ours = named.flatMap((specifier) => specifier.match(/^@socialrec\/([^/]+)/)?.[1] ?? []);
    expect(mayImport).toHaveProperty(name);
    expect(ours.filter((other) => !mayImport[name].includes(other))).toEqual([]);
    expect(paths.filter((one) => targetOf(one).startsWith(".."))).toEqual([]);
  });

  if (manifest.bin || name === "live") return;
  it("keeps Node's modules behind its /node entry", () => {
    const inNodeEntry = (path) => /^src[/\\]node([/\\]|$)/.test(path);
    const needsNode = (one) =>
      /^node:|^@socialrec\/.*\/node(\/|$)/.test(one.specifier) || (paths.includes(one) && inNodeEntry(targetOf(one)));
    expect(imports.filter((one) => !inNodeEntry(relative(folder, one.file)) && needsNode(one))).toEqual([]);
  });
});
