import { defineConfig } from "vite";

// Paths are relative, so the page also works under a proxy's prefix.
export default defineConfig({
  base: "./",
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    assetsDir: "",
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
});
