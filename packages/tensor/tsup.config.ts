// The package carries its own copy of TensorFlow.js, with an engine of its own and no use of Node's modules. So it
// leaves a host's TensorFlow.js alone, and works unchanged in Node, in browsers and inside any bundle.
import { resolve } from "node:path";
import { packageBuild } from "../../tsup.base";

/** What TensorFlow.js imports, and the file of src/backend/overrides that it gets instead. */
const OVERRIDES: [RegExp, string][] = [
  [/\/global_util$/, "namespace"],
  [/^\.\.\/wasm-out\/tfjs-backend-wasm\.js$/, "wasm-module"],
  [/threaded-simd|\/platform_(node|browser)$|\/proto\/api_pb$/, "unused"],
  [/^(util|os)$/, "node-modules"],
];

export default packageBuild({
  entry: ["src/index.ts"],
  noExternal: [/^@tensorflow\//, /\.wasm$/],
  platform: "browser",
  loader: { ".wasm": "binary" },
  // Emscripten would otherwise take the paths for Node, which read files and add listeners to the process.
  define: { process: "undefined" },
  esbuildOptions(options) {
    options.alias = {
      "@tensorflow/tfjs": "@tensorflow/tfjs-core",
      // Its built files are ES5, which cannot extend the classes of tfjs-core's modules.
      "@tensorflow/tfjs-node/dist": "@tensorflow/tfjs-node/src",
    };
    // One of tfjs-node's kernels imports tfjs-core, which is not among its dependencies.
    options.nodePaths = [resolve("node_modules")];
    // Each of its thousand files has the same header. NOTICE has it once.
    options.legalComments = "none";
  },
  esbuildPlugins: [
    {
      name: "overrides",
      setup(build) {
        for (const [filter, name] of OVERRIDES)
          build.onResolve({ filter }, () => ({ path: resolve(`src/backend/overrides/${name}.ts`) }));
      },
    },
  ],
});
