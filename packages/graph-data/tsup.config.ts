import { packageBuild } from "../../tsup.base";

export default packageBuild({
  entry: ["src/index.ts", "src/node/index.ts", "src/node/machine.ts", "src/graphology/index.ts"],
});
