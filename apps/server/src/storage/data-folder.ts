import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const SECRET_BYTES = 32;

export interface DataFolder {
  path: string;
  databaseFile: string;
  /** Signs the sign-in cookies. */
  secret: string;
}

/** Creates the folder and its secret on first use, readable by their owner alone. */
export function openDataFolder(folder: string): DataFolder {
  const path = resolve(folder);
  const secretFile = join(path, "secret");
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    if (!existsSync(secretFile)) {
      writeFileSync(secretFile, randomBytes(SECRET_BYTES).toString("hex"), { mode: 0o600, flag: "wx" });
    }
  } catch (cause) {
    throw new Error(`Cannot use ${path} as the data folder: ${(cause as Error).message}`, { cause });
  }
  const secret = readFileSync(secretFile, "utf8").trim();
  if (secret.length < SECRET_BYTES) {
    throw new Error(`${secretFile} is too short to be a secret. Delete it to make a new one.`);
  }
  return { path, databaseFile: join(path, "wardroom.sqlite"), secret };
}
