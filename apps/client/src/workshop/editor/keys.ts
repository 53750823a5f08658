import { builtIns } from "@wardroom/games/designs";
import { isStructure, keyPathAt, type Source, type Structure, type Tree } from "@wardroom/skit";
import { importsOf } from "../files/imports.ts";
import { KINDS } from "../kinds/index.ts";
import type { Key } from "../kinds/kind.ts";

export function childOf(tree: Tree | undefined, key: string): Tree | undefined {
  return isStructure(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined;
}

/** The keys that a structure at this path can have. An entry of a collection has those of its `default` sibling. */
export function keysAt(path: readonly string[]): Key[] {
  const own = KINDS.find(({ key }) => key === path[0])?.keysAt;
  if (own) return own(path.slice(1));
  const found: string[] = [];
  let tree: Tree | undefined = Object.assign({}, ...Object.values(builtIns())) as Structure;
  for (const key of path) {
    const step: string = childOf(tree, "default") ? "default" : key;
    found.push(step);
    tree = childOf(tree, step);
  }
  const keys: Structure = isStructure(tree) ? tree : {};
  return Object.entries(keys).map(([name, value]) => ({ name, value, help: helpOn([...found, name]) }));
}

/** The keys under which a file's property is used in the design. A file that nothing imports is the design. */
export function placeOf(files: Source, path: string): string[] {
  const others = files.filter((file) => file.path !== path);
  for (const importer of others) {
    const alias = importsOf(importer).find((each) => each.path === path)?.alias;
    const use =
      alias &&
      new RegExp(String.raw`(?<![\p{L}\p{N}_-])(@?[\p{L}\p{N}_-]+)\s*:\s*${alias}\s*[,}\n]`, "u").exec(
        importer.text,
      );
    const around = use && keyPathAt(importer.text, use.index);
    if (!around) continue;
    const keys = [...around.slice(1), use[1] ?? ""];
    const extend = keys.indexOf("@extend");
    return [...placeOf(others, importer.path), ...(extend < 0 ? keys : keys.slice(0, extend))];
  }
  return [];
}

/** The comment above a key in the standard source. */
function helpOn(path: readonly string[]): string | undefined {
  for (const { standard } of KINDS) {
    for (const { 0: all, 1: comment = "", 2: key = "", index } of standard.matchAll(
      /((?: *\/\/.*\n)+) *([\w-]+)(?=:)/g,
    )) {
      if (key !== path.at(-1)) continue;
      const around = keyPathAt(standard, index + all.length) ?? [];
      if (around.slice(1).join() === path.slice(0, -1).join())
        return comment.replace(/\s*\/\/\s*/g, " ").trim();
    }
  }
  return undefined;
}
