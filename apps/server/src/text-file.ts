import { readFileSync, statSync } from "node:fs";
import chardet from "chardet";
import iconv from "iconv-lite";

export function bytesOf(file: string, maxBytes: number, tooLarge: string): Buffer {
  const stats = statSync(file);
  if (!stats.isFile())
    throw new Error(stats.isDirectory() ? "It is a folder." : "It is not an ordinary file.");
  if (stats.size > maxBytes) throw new Error(tooLarge);
  return readFileSync(file);
}

export function textIn(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? "utf8");
}

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
}

export function cannotRead(path: string, error: unknown): string {
  return `Cannot read ${path}. ${isMissing(error) ? "There is no such file." : (error as Error).message}`;
}
