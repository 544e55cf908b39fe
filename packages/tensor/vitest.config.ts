import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

// Without its flag Node 20 runs the plain SIMD kernels, so there one suite covers both builds.
export default defineConfig({
  test: {
    projects: [
      { test: { ...base.test, name: "relaxed SIMD" } },
      { test: { ...base.test, name: "as Node starts", execArgv: [] } },
    ],
  },
});
