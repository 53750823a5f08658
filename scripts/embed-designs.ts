import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const GAMES = join(import.meta.dirname, "..", "packages", "games", "src");

/** Each game's built-in designs by path, as JSON: the one form of text that Node, Vite and the browser all import. */
export function embeddedDesigns(): { file: string; json: string }[] {
  return ["arena", "pioneers", "words"].map((game) => {
    const folder = join(GAMES, game, "designs");
    const texts = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".skit"))
      .map((name) => join(folder, name))
      .map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]);
    const json = `${JSON.stringify(Object.fromEntries(texts.sort()), null, 2)}\n`;
    return { file: join(folder, "texts.generated.json"), json };
  });
}

if (process.argv[1] === import.meta.filename)
  for (const { file, json } of embeddedDesigns()) writeFileSync(file, json);
