import { defineConfig } from "vite";
import manifest from "../../package.json" with { type: "json" };

/**
 * The root package's dependencies stay outside. All else is bundled: the workspace packages, and the libraries of
 * thousands of small files, which Node is slow to load.
 */
export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../../dist/server",
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    // Every chunk sits beside `main.js`, so the page is at `../client` from any of them.
    rolldownOptions: {
      input: [
        "main",
        "bot-worker",
        "checkpoint-worker",
        "design-worker",
        "puzzle-worker",
        "word-list-worker",
      ].map((name) => `${import.meta.dirname}/src/${name}.ts`),
      // A command or a worker would otherwise load libraries that only its unused imports name.
      treeshake: { moduleSideEffects: "no-external" },
      output: { chunkFileNames: "[name].js" },
    },
  },
});
