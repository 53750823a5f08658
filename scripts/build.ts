import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const ROOT = join(import.meta.dirname, "..");
const ASSETS = join(ROOT, "dist", "client", "assets");

// Warnings go to standard error. Standard output stays empty, because `npm pack` prints its result there.
await Promise.all(
  ["client", "server"].map((app) =>
    build({ configFile: join(ROOT, "apps", app, "vite.config.ts"), logLevel: "warn" }),
  ),
);

// Compressed once here, so that serving the page never takes time from a match.
for (const name of await readdir(ASSETS)) {
  const file = join(ASSETS, name);
  if (/\.(js|css|svg)$/.test(name))
    await writeFile(`${file}.gz`, gzipSync(await readFile(file), { level: 9 }));
}
