import { importedPath, type SourceFile } from "@wardroom/skit";

export interface Import {
  /** From the design's folder. */
  path: string;
  alias: string;
}

const IMPORT = /\/\/.*|@import\s+(\S+)\s+as\s+([\p{L}\p{N}_-]+)/gu;

/** What a file imports, even while the rest of it cannot be parsed. */
export function importsOf(file: SourceFile): Import[] {
  return [...file.text.matchAll(IMPORT)].flatMap(([, written, alias]) => {
    const path = written && importedPath(file.path, written);
    return path && alias ? [{ path, alias }] : [];
  });
}
