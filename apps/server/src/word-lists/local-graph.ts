import { lstatSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cannotRead } from "../text-file.ts";
import { cachedGraph, hashOf } from "./cache-files.ts";
import { markedGraph } from "./marked-graph.ts";
import { defaultSource, fileSource, type Source } from "./sources.ts";

const OTHERS_ACCESS = 0o077;

/** Anyone can write to the temporary folder, so ours must be ours alone. Windows has no uid, and one for each user. */
function privateFolder(): string | undefined {
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `wardroom-word-graphs-${uid ?? "user"}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stats = lstatSync(folder);
    const isPrivate = uid === undefined || (stats.uid === uid && (stats.mode & OTHERS_ACCESS) === 0);
    return stats.isDirectory() && isPrivate ? folder : undefined;
  } catch {
    return undefined;
  }
}

function graphOf(source: Source): SharedArrayBuffer {
  const build = (): SharedArrayBuffer => markedGraph(source.words());
  const folder = privateFolder();
  return folder === undefined ? build() : cachedGraph(join(folder, `${hashOf(source.bytes)}.graph`), build);
}

/** The graph of a file, or of the default list, where there is no server. The first call for a list blocks for seconds. */
export function localGraph(file?: string): SharedArrayBuffer {
  if (file === undefined) return graphOf(defaultSource());
  try {
    return graphOf(fileSource(file));
  } catch (cause) {
    throw new Error(cannotRead(file, cause), { cause });
  }
}
