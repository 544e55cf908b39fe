import { packageBuild } from "../../tsup.base";

export default packageBuild({ entry: ["src/index.ts", "src/node/index.ts", "src/graphology/index.ts"] });
