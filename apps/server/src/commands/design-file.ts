import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { LIMITS, type ReadFile, SkitError, SOURCE_TOO_LARGE } from "@wardroom/skit";
import { bytesOf, cannotRead, isMissing, textIn } from "../text-file.ts";

/** Room for any encoding. The compiler measures the text itself. */
const MAX_FILE_BYTES = 4 * LIMITS.sourceBytes;

function textOf(file: string): string {
  return textIn(bytesOf(file, MAX_FILE_BYTES, SOURCE_TOO_LARGE));
}

function openEntry(file: string): { real: string; text: string } {
  try {
    return { text: textOf(file), real: realpathSync(file) };
  } catch (cause) {
    throw new Error(cannotRead(file, cause), { cause });
  }
}

/** Compiles a file on the disk, whose imports stay in its own folder. Errors name files as the command line would. */
export function withDesignFile<Result>(
  file: string,
  compile: (entry: string, read: ReadFile) => Result,
): Result {
  const { real, text } = openEntry(file);
  const [folder, entry] = [dirname(real), basename(real)];
  /** The compiler knows where an import is, and takes any that it is not given for missing. */
  let unreadable: string | undefined;

  function read(path: string): string | undefined {
    if (path === entry) return text;
    try {
      const target = realpathSync(join(folder, path));
      const inside = relative(folder, target);
      if (inside.split(sep)[0] === ".." || isAbsolute(inside))
        throw new Error("It leads out of the design’s folder.");
      return textOf(target);
    } catch (error) {
      if (!isMissing(error)) unreadable = cannotRead(path, error);
      return undefined;
    }
  }

  try {
    return compile(entry, read);
  } catch (error) {
    if (!(error instanceof SkitError)) throw error;
    const { problem } = error;
    const named = problem.file === entry ? file : join(dirname(file), problem.file);
    throw new SkitError({ ...problem, file: named, reason: unreadable ?? problem.reason });
  }
}
