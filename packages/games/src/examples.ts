import type { Source } from "@wardroom/skit";

/** An example's folder among a game's embedded designs, with the file of the same name first. */
export function exampleSource(texts: Record<string, string>, id: string): Source {
  const folder = `examples/${id}/`;
  const files = Object.entries(texts).flatMap(([path, text]) =>
    path.startsWith(folder) ? { path: path.slice(folder.length), text } : [],
  );
  return files.sort((a, b) => Number(b.path === `${id}.skit`) - Number(a.path === `${id}.skit`));
}
