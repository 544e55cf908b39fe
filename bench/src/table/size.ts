import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Adds a package's folder, and those of all that it depends on. */
function collect(folder: string, folders: Set<string>): Set<string> {
  if (folders.has(folder)) return folders;
  folders.add(folder);
  const manifest = join(folder, "package.json");
  for (const name of Object.keys(JSON.parse(readFileSync(manifest, "utf8")).dependencies ?? {})) {
    const places = createRequire(manifest).resolve.paths(`${name}/`) ?? [];
    collect(realpathSync(places.map((place) => join(place, name)).find(existsSync) ?? name), folders);
  }
  return folders;
}

/** The bytes of a package's files and of its dependencies', as this checkout has them. Of ours, only `dist` is published. */
export function installedBytes(name: string): number {
  return [...collect(fileURLToPath(new URL(`../../../packages/${name}`, import.meta.url)), new Set())]
    .map((folder) => (folder.includes("node_modules") ? folder : join(folder, "dist")))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .reduce((sum, file) => sum + (file.isFile() ? statSync(join(file.parentPath, file.name)).size : 0), 0);
}
