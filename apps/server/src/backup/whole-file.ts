import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { link, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** A link, unlike a rename, refuses a name that was taken meanwhile. FAT and some network disks have no links. */
async function nameIfFree(draft: string, path: string): Promise<void> {
  await link(draft, path).catch((cause: unknown) => {
    if (existsSync(path)) throw new Error(`${path} exists already.`, { cause });
    return rename(draft, path);
  });
}

/** `fill` writes a private draft, which takes the file's name only once it is whole and on the disk. */
export async function writeWhole<Result>(
  path: string,
  fill: (draft: string) => Promise<Result>,
  { replace = false } = {},
): Promise<Result> {
  const draft = join(dirname(path), `.wardroom-${randomBytes(6).toString("hex")}.partial`);
  await writeFile(draft, "", { flag: "wx", mode: 0o600 });
  try {
    const result = await fill(draft);
    await sync(draft, "r+");
    await (replace ? rename(draft, path) : nameIfFree(draft, path));
    // Not every system can sync a folder.
    await sync(dirname(path), "r").catch(() => undefined);
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}
