import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** The same characters as the `unicode-range` in `fonts.css`. */
const EVERYDAY = String.fromCharCode(...Array(0x7f).keys()).slice(0x20) + "\u00a0·’…";
const FOLDER = join(import.meta.dirname, "src", "shell", "fonts");
const FONTS = {
  "barlow-400": "@fontsource/barlow/files/barlow-latin-400-normal.woff2",
  "barlow-600": "@fontsource/barlow/files/barlow-latin-600-normal.woff2",
  "barlow-condensed-600": "@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2",
  "fraunces-600": "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
};

/** Whole Latin fonts would be half of the lobby's first load. This cuts the part of each that English needs. */
export function everydayFonts(): Plugin {
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "tnum"] } as const;
  return {
    name: "everyday-fonts",
    async buildStart(): Promise<void> {
      await mkdir(FOLDER, { recursive: true });
      for (const [name, source] of Object.entries(FONTS)) {
        const whole = await readFile(createRequire(import.meta.url).resolve(source));
        const variationAxes = source.includes("variable") ? { wght: 600 } : undefined;
        await writeFile(
          join(FOLDER, `${name}.woff2`),
          await subsetFont(whole, EVERYDAY, { ...options, variationAxes }),
        );
      }
    },
  };
}
