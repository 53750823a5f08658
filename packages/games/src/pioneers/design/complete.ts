import { isStructure, type Structure, type Tree } from "@wardroom/skit";
import { checkKeys, type Fail } from "../../design-values.ts";

const COLLECTIONS = ["structure.player-built", "card.development"];
/** Its keys are cards' ids, which are checked once the cards are known. */
const OPEN = "large-game.extra-cards";

function own(tree: Tree | undefined, key: string): Tree | undefined {
  return isStructure(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined;
}

/** An entry's fields: its own, then what the design's `default` changes, then the standard entry's, then `default`'s. */
function completeCollection(given: Structure, standard: Structure, path: string[], fail: Fail): Structure {
  const blank = standard.default as Structure;
  const fields = [...Object.keys(blank), ...("upgrades" in blank ? ["extends"] : [])];
  function written(id: string): Structure {
    const entry = Object.hasOwn(given, id) ? given[id] : {};
    if (!isStructure(entry)) return fail([...path, id], `"${id}" needs its fields, in braces.`);
    checkKeys(entry, fields, [...path, id], fail);
    return entry;
  }

  const changed = Object.entries(written("default")).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(blank[field]),
  );
  const supplied = Object.fromEntries(changed);
  const ids = new Set([...Object.keys(standard), ...Object.keys(given)]);
  return Object.fromEntries(
    [...ids].map((id) => {
      const usual = own(standard, id) as Structure | undefined;
      const layers = Object.hasOwn(given, id) ? { ...usual, ...supplied } : { ...supplied, ...usual };
      return [id, { ...blank, ...layers, ...written(id) }];
    }),
  );
}

/** Gives every key that a design leaves out its standard value, and refuses keys that the standard game lacks. */
export function complete(given: Tree, standard: Tree, path: string[], fail: Fail): Tree {
  if (!isStructure(standard)) return given;
  if (!isStructure(given)) return fail(path, `"${path.at(-1) ?? "game"}" needs its keys, in braces.`);
  if (COLLECTIONS.includes(path.join("."))) return completeCollection(given, standard, path, fail);
  if (path.join(".") === OPEN) return { ...standard, ...given };
  checkKeys(given, Object.keys(standard), path, fail);
  return Object.fromEntries(
    Object.entries(standard).map(([key, usual]) => {
      const written = own(given, key);
      return [key, complete(written === undefined ? usual : written, usual, [...path, key], fail)];
    }),
  );
}
