import { exampleSource } from "../../examples.ts";
import type { Example } from "../../rules.ts";
import texts from "./texts.generated.json" with { type: "json" };

export const STANDARD_SOURCE: string = texts["default.skit"];

export const SILICON_SOURCE = exampleSource(texts, "silicon");

export function examples(): Example[] {
  return [
    { id: "silicon", title: "Silicon", about: "The standard game in a data centre. It only renames." },
    { id: "twin-isles", title: "Twin Isles", about: "A drawn map: two islands, and a rich isthmus between." },
    {
      id: "fair-winds",
      title: "Fair Winds",
      about: "A gentler game, with hooks on each roll and each build.",
    },
    {
      id: "grand-works",
      title: "Grand Works",
      about: "Mills, citadels and highways on 37 hexes, to 15 points.",
    },
    { id: "fortune-favours", title: "Fortune Favours", about: "Three new cards, each in a file of its own." },
  ].map((example) => ({ ...example, source: exampleSource(texts, example.id) }));
}
