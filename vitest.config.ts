import { defineConfig } from "vitest/config";

// Vitest finds this file from any package that has none of its own.
export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node loads built packages itself, as it does for users.
    server: { deps: { external: [/\/dist\//] } },
    // The apps switch relaxed SIMD on for Node 20, and a test that compares scores with theirs must round as they do.
    execArgv: process.versions.node.startsWith("20.") ? ["--experimental-wasm-relaxed-simd"] : [],
  },
});
