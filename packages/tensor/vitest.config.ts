import { defineConfig } from "vitest/config";

// Node 20 runs the plain SIMD kernels unless relaxed SIMD is switched on, so there one suite covers both builds.
const relaxedSimd = process.versions.node.startsWith("20.") ? ["--experimental-wasm-relaxed-simd"] : [];
const common = { testTimeout: 60_000, server: { deps: { external: [/\/dist\//] } } };

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: "default" } },
      { test: { ...common, name: "relaxed SIMD", execArgv: relaxedSimd } },
    ],
  },
});
