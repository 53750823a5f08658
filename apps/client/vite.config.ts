import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: {
    outDir: "../../dist/client",
    emptyOutDir: true,
    rolldownOptions: { input: ["index.html", "embed.html"].map((page) => join(import.meta.dirname, page)) },
    // The page's security policy allows no fonts from `data:` addresses.
    assetsInlineLimit: 0,
    // three.js is one large chunk, fetched only when a match is near.
    chunkSizeWarningLimit: 1000,
  },
});
