import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { everydayFonts } from "./everyday-fonts.ts";

export default defineConfig({
  root: import.meta.dirname,
  // Addresses follow the `<base>` that the server writes, so one build serves under any path.
  base: "./",
  plugins: [react(), everydayFonts()],
  build: {
    outDir: "../../dist/client",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ["index.html", "embed.html"].map((page) => join(import.meta.dirname, page)),
      // The SDK does not say so itself, which would put the arena's prediction in the lobby's first load.
      treeshake: {
        moduleSideEffects: [{ test: /@colyseus[\\/]sdk[\\/]build[\\/]predict/, sideEffects: false }],
      },
    },
    // The page's security policy allows no fonts from `data:` addresses.
    assetsInlineLimit: 0,
    // three.js is one large chunk, fetched only when a match is near.
    chunkSizeWarningLimit: 1000,
  },
});
