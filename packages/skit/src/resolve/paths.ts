/** A path with its dots worked out, or `undefined` if it would leave the design's folder on any system. */
export function inside(path: string): string | undefined {
  if (path.startsWith("/") || /[\\\p{Cc}]/u.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (/^[a-z]:/i.test(part)) return undefined;
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") {
      parts.push(part);
    }
  }
  return parts.join("/");
}

/** The file that `@import written` means in the file `importer`. */
export function importedPath(importer: string, written: string): string | undefined {
  if (written.startsWith("/") || written.includes(":")) return undefined;
  const folder = importer.slice(0, importer.lastIndexOf("/") + 1);
  const isFolder = /(^|\/)\.{0,2}$/.test(written);
  return inside(folder + written + (isFolder ? "/__value__.skit" : ".skit"));
}
