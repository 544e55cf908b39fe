import { readFileSync } from "node:fs";

/** @param {string} folder */
const dependenciesOf = (folder) =>
  Object.keys(JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url), "utf8")).dependencies);

// `common` is bundled into each app, so the app must list what `common` needs.
const ofCommon = dependenciesOf("apps/common");
// Imported by a name held in a variable, so that bundlers leave it alone.
const lock = ["fs-native-extensions"];

export default {
  workspaces: {
    // The native packages that scripts/bundle.ts leaves outside the bundle.
    ".": { ignoreDependencies: [...lock, "libsql"] },
    "packages/*": {},
    "packages/models": { entry: ["test/*.mjs"], ignoreDependencies: lock },
    "apps/*": {},
    "apps/trainer": { ignoreDependencies: ofCommon },
    "apps/simulator": { entry: ["{page,widget}/**/*.{ts,tsx}"], ignoreDependencies: ofCommon },
    bench: { entry: ["src/cli.ts"] },
    // Tests run these as commands, or import them in programs that they write.
    scripts: {
      ignoreDependencies: [
        "dependency-cruiser",
        "knip",
        "@arethetypeswrong/cli",
        "publint",
        "@tensorflow/tfjs",
        /^@socialrec\//,
      ],
    },
  },
};
