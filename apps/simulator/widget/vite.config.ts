import { defineConfig } from "vite";

// One classic script, among the page's files, which the service reads.
export default defineConfig({
  build: {
    outDir: "../dist/page",
    emptyOutDir: false,
    lib: { entry: "main.tsx", name: "socialrec", formats: ["iife"], fileName: () => "widget.js" },
  },
});
