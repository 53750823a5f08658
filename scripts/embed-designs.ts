import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const FOLDER = join(import.meta.dirname, "..", "packages", "games", "src", "pioneers", "designs");
export const EMBEDDED = join(FOLDER, "texts.generated.json");

/** The built-in designs by path, as JSON: the one form of text that Node, Vite and the browser all import. */
export function embeddedDesigns(): string {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".skit"))
    .map((name) => join(FOLDER, name))
    .map((file) => [relative(FOLDER, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]);
  return `${JSON.stringify(Object.fromEntries(files.sort()), null, 2)}\n`;
}

if (process.argv[1] === import.meta.filename) writeFileSync(EMBEDDED, embeddedDesigns());
