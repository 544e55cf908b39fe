import { packageBuild } from "../../tsup.base";

export default packageBuild({ entry: ["src/cli.ts"], dts: false });
