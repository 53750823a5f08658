import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The build puts the page beside the server. */
const PAGE_FOLDER = fileURLToPath(new URL("../client", import.meta.url));

export interface Pages {
  folder: string;
  /** Names this build. A page sends it back, and is told when it is out of date. */
  build: string;
  index: string;
  embed: string;
}

/** `basePath` has only characters that are safe in HTML. */
export function readPages(basePath: string, folder: string = PAGE_FOLDER): Pages {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  // It names the scripts by the hashes of their contents.
  const build = createHash("sha256").update(read("index.html")).digest("base64url").slice(0, 12);
  const head = `<head><base href="${basePath}/" /><meta name="wardroom-page" content="${build}" />`;
  const served = (name: string): string => read(name).replace("<head>", head);
  return { folder, build, index: served("index.html"), embed: served("embed.html") };
}
