import { packageBuild } from "../../tsup.base";

// Vite builds the page, and empties its folder itself.
export default packageBuild({
  entry: ["src/cli.ts", "src/refresh-process.ts", "src/worker-process.ts"],
  dts: false,
  clean: ["!page/**"],
});
