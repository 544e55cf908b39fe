import { packageBuild } from "../../tsup.base";

export default packageBuild({
  entry: ["src/index.ts"],
  // Only this deep module is bundled: tfjs-core ships it as ES modules that Node cannot resolve.
  noExternal: [/register_all_gradients/],
  platform: "neutral",
  loader: { ".wasm": "binary" },
});
