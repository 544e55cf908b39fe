import { packageBuild } from "../../tsup.base";

export default packageBuild({
  entry: ["src/index.ts"],
  // tfjs-core ships its gradients only as ES modules that Node cannot resolve, so they are bundled.
  noExternal: [/register_all_gradients/, /\.wasm$/],
  platform: "neutral",
  loader: { ".wasm": "binary" },
});
