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
    // pnpm packs the repository's LICENSE only if no file of the package has a name like it.
    license: { fileName: "notices.txt" },
  },
});
