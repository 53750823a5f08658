import { LIMITS, type Source, type SourceFile } from "@wardroom/skit";
import { unzipSync } from "fflate";
import { textOf } from "../../shell/file-text.ts";
import { importsOf } from "./imports.ts";
import { EXTENSION } from "./names.ts";

const MAX_ZIP_BYTES = 10_000_000;
/** The limit counts UTF-8. On disk, as UTF-16 with CRLF, the same text can be four times the size. */
const MAX_BYTES = 4 * LIMITS.sourceBytes;

/** A file from the user's computer, with its path from the folder that they chose. */
export interface Picked {
  path: string;
  file: Blob;
}

/** Leaves out `.git`, `._x.skit` and the like, which systems put among people's files. */
export function isHidden(path: string): boolean {
  return path.split("/").some((part) => part.startsWith(".") || part === "__MACOSX");
}

const has = (extension: string, path: string): boolean =>
  path.toLowerCase().endsWith(extension) && !isHidden(path);

function tooMuch(): Error {
  return new Error(
    `That is too much: a design may have ${LIMITS.files} files, and ${LIMITS.sourceBytes / 1024} kB in all.`,
  );
}

/** Throws the limit if a design is past it. */
export function checkSize(files: Source): void {
  const bytes = new Blob(files.map(({ text }) => text)).size;
  if (files.length > LIMITS.files || bytes > LIMITS.sourceBytes) throw tooMuch();
}

/** Sizes are known before anything is read or inflated, so too much is refused at once. */
function checkBytes(sizes: readonly number[]): void {
  if (sizes.length > LIMITS.files || sizes.reduce((sum, size) => sum + size, 0) > MAX_BYTES) throw tooMuch();
}

function decode(path: string, bytes: Uint8Array): SourceFile {
  return { path: path.normalize().slice(0, -EXTENSION.length) + EXTENSION, text: textOf(path, bytes) };
}

async function unzip({ path, file }: Picked): Promise<SourceFile[]> {
  if (file.size > MAX_ZIP_BYTES) throw new Error(`A zip may be ${MAX_ZIP_BYTES / 1e6} MB at most.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows PowerShell writes backslashes.
  const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^\.?\//, "");
  const inflate = (wanted: (size: number) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, {
        filter: ({ name, originalSize }) => has(EXTENSION, pathOf(name)) && wanted(originalSize),
      });
    } catch {
      throw new Error(`${path} is damaged, or is no zip.`);
    }
  };
  const sizes: number[] = [];
  inflate((size) => sizes.push(size) < 0);
  checkBytes(sizes);
  return Object.entries(inflate(() => true)).map(([name, content]) => decode(pathOf(name), content));
}

function withoutCommonFolder(files: Source): Source {
  const folder = files[0]?.path.match(/^[^/]*\//)?.[0];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return withoutCommonFolder(files.map(({ path, text }) => ({ path: path.slice(folder.length), text })));
}

/** The Skit files among those that were picked or, if there are none, those in a zip. */
export async function readPicked(picked: readonly Picked[]): Promise<Source> {
  const loose = picked.filter(({ path }) => has(EXTENSION, path));
  const [zip, ...moreZips] = loose.length > 0 ? [] : picked.filter(({ path }) => has(".zip", path));
  if (moreZips.length > 0) throw new Error("Open one zip at a time.");
  checkBytes(loose.map(({ file }) => file.size));
  const files = zip
    ? await unzip(zip)
    : await Promise.all(
        loose.map(async ({ path, file }) => decode(path, new Uint8Array(await file.arrayBuffer()))),
      );
  if (files.length === 0) throw new Error("There is no .skit file in that.");
  checkSize(files);
  const twin = files.find(({ path }, at) => files.findIndex((other) => other.path === path) < at);
  if (twin) throw new Error(`Two of those files are called ${twin.path}.`);
  return withoutCommonFolder(files);
}

/** The files that could be the main one. `whole` says whether each is a playable design. */
export async function findMains(
  files: Source,
  isWhole: (main: string) => Promise<boolean>,
): Promise<{ mains: string[]; whole: boolean }> {
  const paths = files.map(({ path }) => path);
  const imported = new Set(files.flatMap(importsOf).map(({ path }) => path));
  const roots = paths.filter((path) => !imported.has(path));
  const verdicts = await Promise.all(roots.map(isWhole));
  const mains = roots.filter((_, at) => verdicts[at]);
  return mains.length > 0
    ? { mains, whole: true }
    : { mains: roots.length > 0 ? roots : paths, whole: false };
}
