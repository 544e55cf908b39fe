// An install from git cannot resolve `workspace:` ranges, so each built app is bundled with the packages it uses.
// The root's own dependencies stay outside: they load native files from their folders.
import { cpSync, rmSync } from "node:fs";
import { build } from "tsup";

rmSync("bundle", { recursive: true, force: true });
for (const app of ["trainer", "simulator"]) {
  await build({
    config: false,
    silent: true,
    // The models' worker thread is looked for beside the code that starts it.
    entry: {
      cli: `apps/${app}/dist/cli.js`,
      worker: "packages/models/dist/node/worker.js",
      ...(app === "trainer" && { "trial-process": "apps/trainer/dist/trial-process.js" }),
      ...(app === "simulator" && {
        "refresh-process": "apps/simulator/dist/refresh-process.js",
        "worker-process": "apps/simulator/dist/worker-process.js",
      }),
    },
    outDir: `bundle/${app}`,
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    // Bundled CommonJS still reads `__filename`, and requires Node's own modules.
    shims: true,
    esbuildOptions(options) {
      options.banner = { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' };
    },
  });
}
cpSync("apps/simulator/dist/page", "bundle/simulator/page", { recursive: true });
cpSync("apps/trainer/studies", "bundle/studies", { recursive: true });
