import type { Source } from "@wardroom/skit";

export const EXTENSION = ".skit";

/** The path that a typed name stands for. It throws the reason if no import could name it, or if it is taken. */
export function pathFor(name: string, others: Source): string {
  const stem = name
    .trim()
    .normalize()
    .replace(/^\.\//, "")
    .replace(/\.skit$/i, "");
  if (!stem.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u.test(part)))
    throw new Error("Use letters, digits, hyphens and underscores, with a / after each folder.");
  const path = stem + EXTENSION;
  // Names that differ only by case would overwrite each other when a download is unpacked.
  const taken = others.find((file) => file.path.toLowerCase() === path.toLowerCase());
  if (taken) throw new Error(`There is already a file called ${taken.path}.`);
  return path;
}

export function stemOf(path: string): string {
  return path.replace(/(\/__value__)?\.skit$/, "").replace(/.*\//, "");
}

/** A key that suits the file's one property. */
export function keyFor(path: string): string {
  return (
    stemOf(path)
      .replace(/[^\w-]+/g, "-")
      .replace(/^[^a-z]+|-+$/gi, "") || "part"
  );
}

export function withMain(files: Source, main: string): Source {
  return files.toSorted((a, b) => Number(b.path === main) - Number(a.path === main));
}

/** `added` replaces files of the same name, and the rest of it comes last. */
export function withFiles(files: Source, added: Source): Source {
  return [...new Map([...files, ...added].map((file) => [file.path, file])).values()];
}
