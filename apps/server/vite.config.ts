import { defineConfig } from "vite";

/** Workspace packages are bundled. Everything else stays a dependency of the root package. */
export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: [/^@wardroom\//] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../../dist/server",
    emptyOutDir: true,
    // Every chunk sits beside `main.js`, so the page is at `../client` from any of them.
    rolldownOptions: {
      input: ["main", "bot-worker", "design-worker", "puzzle-worker", "word-list-worker"].map(
        (name) => `${import.meta.dirname}/src/${name}.ts`,
      ),
      output: { chunkFileNames: "[name].js" },
    },
  },
});
