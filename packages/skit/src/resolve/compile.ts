import type { SyntaxNode } from "@lezer/common";
import { errorIn, quoted, type SkitError } from "../error.ts";
import { LIMITS, SOURCE_TOO_LARGE } from "../limits.ts";
import type { Source, SourceFile } from "../source.ts";
import { child, ParsedFile } from "../syntax/parsed-file.ts";
import type { Structure, Tree } from "../tree.ts";
import { importedPath, inside } from "./paths.ts";
import type { Roots } from "./references.ts";
import { builtIn, type Entry, originAt } from "./resolved.ts";
import { definedName, Resolver } from "./resolver.ts";

/** The text of a file in the design's folder, or `undefined`. It is asked only for paths that stay inside. */
export type ReadFile = (path: string) => string | undefined;

export interface Compiled {
  /** The key of the file's one property, and its resolved value. */
  name: string;
  tree: Tree;
  /** The files that were read, cleaned (no BOM, LF line ends), the entry first. */
  source: Source;
  /** An error at the key that `path` leads to in `tree`, or at the nearest one that the design's own files wrote. */
  errorAt(path: readonly PropertyKey[], reason: string): SkitError;
}

type Refuse = (reason: string) => SkitError;

/** Cleaning never shrinks a text by more than this, so a longer one is refused unread. */
const MOST_SHRINKAGE = 4;

function cleaned(text: string): string {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // A long run of accents is cut up, because normalising one takes quadratic time.
  return plain
    .split(/(\p{M}{30})/u)
    .map((piece) => piece.normalize())
    .join("");
}

/** Reads a design's files, each once, following their imports. */
class Loader {
  readonly source: SourceFile[] = [];
  private readonly loaded = new Map<string, Entry>();
  /** The files that are waiting for an import, the entry first. */
  private readonly importers: string[] = [];
  private readonly made = { size: 0 };
  private bytes = 0;
  private imports = 0;

  constructor(
    private readonly read: ReadFile,
    private readonly builtIns: Roots,
  ) {}

  load(path: string, refuse: Refuse): Entry {
    const known = this.loaded.get(path);
    if (known) return known;
    if (this.importers.includes(path)) {
      const cycle = [...this.importers.slice(this.importers.indexOf(path)), path];
      throw refuse(`These imports form a cycle: ${cycle.join(" → ")}.`);
    }
    const file = new ParsedFile(this.open(path, refuse));
    this.importers.push(path);
    const roots = new Map([...this.builtIns, ...this.aliases(file)]);
    this.importers.pop();
    const top = new Resolver(file, roots, this.made).top();
    this.loaded.set(path, top);
    return top;
  }

  private open(path: string, refuse: Refuse): SourceFile {
    if (this.source.length === LIMITS.files) throw refuse(`A design may have at most ${LIMITS.files} files.`);
    const saved = this.read(path);
    if (saved === undefined) {
      const hint = path.endsWith(".skit.skit") ? ` Leave ".skit" out of an import.` : "";
      throw refuse(`There is no file ${quoted(path)}.${hint}`);
    }
    if (saved.length > MOST_SHRINKAGE * LIMITS.sourceBytes) throw refuse(SOURCE_TOO_LARGE);
    const file = { path, text: cleaned(saved) };
    this.bytes += new TextEncoder().encode(file.text).length;
    if (this.bytes > LIMITS.sourceBytes) throw refuse(SOURCE_TOO_LARGE);
    this.source.push(file);
    return file;
  }

  private aliases(file: ParsedFile): Roots {
    const aliases = new Map<string, Entry>();
    for (const line of file.top.getChildren("Import")) {
      const key = child(line, "Key");
      const alias = definedName(file, key);
      if (aliases.has(alias)) throw file.error(key, `The alias ${quoted(alias)} is repeated.`);
      if (/^(func|[tT]rue|[fF]alse|None)$/.test(alias)) {
        throw file.error(key, `"${alias}" is a word of the language, and cannot be an alias.`);
      }
      aliases.set(alias, this.imported(file, child(line, "Path")));
    }
    return aliases;
  }

  private imported(file: ParsedFile, node: SyntaxNode): Entry {
    const refuse: Refuse = (reason) => file.error(node, reason);
    const written = file.textOf(node);
    if (++this.imports > LIMITS.imports) throw refuse(`A design may have at most ${LIMITS.imports} imports.`);
    if (/^["'“‘]/.test(written)) throw refuse("An import's path is written without quotes.");
    const path = importedPath(file.path, written);
    if (path !== undefined) return this.load(path, refuse);
    throw refuse("An import cannot leave the design's folder. Its path is relative, with forward slashes.");
  }
}

/** `builtIns` has the trees that references may start at, such as `default`. It throws only `SkitError`. */
export function compile(entry: string, read: ReadFile, builtIns: Structure): Compiled {
  const refuse: Refuse = (reason) => errorIn({ path: entry, text: "" }, 0, reason);
  const path = inside(entry);
  if (!path) throw refuse(`${quoted(entry)} is no file inside the design's folder.`);

  const loader = new Loader(read, builtIn(builtIns).entries);
  const top = loader.load(path, refuse);
  return {
    name: top.origin?.key ?? "",
    tree: top.value.tree,
    source: loader.source,
    errorAt(keys, reason) {
      const origin = originAt(top, keys);
      return origin ? errorIn(origin.file, origin.offset, reason) : refuse(reason);
    },
  };
}

export function compileSource(source: Source, builtIns: Structure): Compiled {
  const read: ReadFile = (path) =>
    source.find((file) => inside(file.path)?.normalize() === path.normalize())?.text;
  return compile(source[0]?.path ?? "", read, builtIns);
}
