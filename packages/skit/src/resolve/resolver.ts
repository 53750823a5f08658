import type { SyntaxNode } from "@lezer/common";
import type { Operator } from "../code.ts";
import { quoted } from "../error.ts";
import { figure, LIMITS } from "../limits.ts";
import { ScriptFault } from "../run/values.ts";
import { suggestion } from "../suggestion.ts";
import { readScript } from "../syntax/function-reader.ts";
import { child, type ParsedFile } from "../syntax/parsed-file.ts";
import { isStructure } from "../tree.ts";
import { calculate, nounOfTree, signed } from "./formulas.ts";
import { follow, type Roots } from "./references.ts";
import { type Entry, leaf, listOf, type Resolved, structureOf, VALUE_SIZE } from "./resolved.ts";

const EXTEND = "@extend";
const DEEP = "explicit-overwrite-only";
const EXTEND_OPTIONS = ["value", DEEP];

/** Values that are later replaced, or never used, also take time and memory to make. */
const MOST_MADE = 4 * LIMITS.expandedSize;
const TOO_BIG = `With its references written out, this design is over the size limit of ${figure(LIMITS.expandedSize)}.`;

interface Base {
  value: Resolved;
  isDeep: boolean;
}

/** The name in a Key node that defines a key or an alias. */
export function definedName(file: ParsedFile, node: SyntaxNode): string {
  const name = file.textOf(node);
  if (name.startsWith("_")) throw file.error(node, `${quoted(name)} is no key: a key starts with a letter.`);
  return name;
}

/** Works out the values that one file writes. */
export class Resolver {
  constructor(
    private readonly file: ParsedFile,
    private readonly roots: Roots,
    /** Shared by a design's files. */
    private readonly made: { size: number },
  ) {}

  top(): Entry {
    const property = child(this.file.top, "Property");
    const key = this.keyOf(property);
    if (key !== EXTEND) return this.property(property, key);
    return { value: this.base(property).value, origin: { file: this.file, offset: property.from, key } };
  }

  private keyOf(property: SyntaxNode): string {
    const key = property.getChild("Key");
    return key ? definedName(this.file, key) : EXTEND;
  }

  /** Under a deep extend, `inherited` is what the base has at this key. */
  private property(property: SyntaxNode, key: string, inherited?: Resolved): Entry {
    const node = child(property, "Value");
    const origin = { file: this.file, offset: property.from, key };
    if (node.name === "Structure") return { value: this.structure(node, inherited), origin };
    if (node.name !== "Reference") return { value: this.value(node), origin };

    const named = follow(this.file, node, this.roots);
    const meant = named.value.entries.get(key) ?? named;
    return {
      value: this.merged(node, inherited, meant.value),
      // An error may be about the key or its value, so it moves only to a place that has both.
      origin: meant.origin?.key === key ? meant.origin : origin,
    };
  }

  private value(node: SyntaxNode): Resolved {
    switch (node.name) {
      case "Structure":
        return this.structure(node);
      case "List":
        return this.checked(node, listOf(node.getChildren("Value").map((item) => this.item(item))));
      case "Function":
        return this.checked(node, leaf(readScript(this.file, node)));
      case "Reference":
        return follow(this.file, node, this.roots).value;
      case "Bracketed":
        return this.value(child(node, "Formula"));
      case "Signed":
      case "Arithmetic":
        return this.formula(node);
      default:
        return { ...leaf(this.file.literal(node)), isDecimal: this.file.isDecimal(node) };
    }
  }

  private item(node: SyntaxNode): Entry {
    return { value: this.value(node), origin: { file: this.file, offset: node.from, key: "" } };
  }

  private formula(node: SyntaxNode): Resolved {
    const sign = child(node, "Operator");
    const operator = this.file.textOf(sign) as Operator;
    const first = this.value(child(node, "Formula"));
    try {
      if (node.name === "Signed") return signed(operator, first);
      return this.checked(sign, calculate(operator, first, this.value(child(node, "Formula", 1))));
    } catch (error) {
      throw error instanceof ScriptFault ? this.file.error(sign, error.message) : error;
    }
  }

  private properties(structure: SyntaxNode): Map<string, SyntaxNode> {
    const properties = new Map<string, SyntaxNode>();
    for (const property of structure.getChildren("Property")) {
      const key = this.keyOf(property);
      const first = properties.get(key);
      if (first) {
        const { line } = this.file.positionOf(first.from);
        throw this.file.error(property, `The key ${quoted(key)} is repeated: line ${line} has it already.`);
      }
      properties.set(key, property);
    }
    return properties;
  }

  private structure(node: SyntaxNode, inherited?: Resolved): Resolved {
    const properties = this.properties(node);
    const extend = properties.get(EXTEND);
    properties.delete(EXTEND);
    // A structure's own @extend says where it starts from, even inside a deep one.
    let base = extend && this.base(extend);
    if (inherited && isStructure(inherited.tree)) base ??= { value: inherited, isDeep: true };

    const entries = new Map(base?.value.entries);
    for (const [key, property] of properties) {
      entries.set(key, this.property(property, key, base?.isDeep ? entries.get(key)?.value : undefined));
    }
    return this.checked(node, structureOf(entries));
  }

  private base(extend: SyntaxNode): Base {
    const node = child(extend, "Value");
    if (node.name !== "Structure") return { value: this.extended(node), isDeep: false };

    const options = this.properties(node);
    for (const [key, option] of options) {
      if (EXTEND_OPTIONS.includes(key)) continue;
      const reason = `@extend takes "value" and "${DEEP}", not ${quoted(key)}.`;
      throw this.file.error(option, reason + suggestion(key, EXTEND_OPTIONS));
    }
    const [value, deep] = EXTEND_OPTIONS.map((key) => options.get(key)?.getChild("Value"));
    if (!value) throw this.file.error(node, `This @extend needs a "value": the structure to start from.`);
    const isDeep = deep ? this.value(deep).tree : false;
    if (typeof isDeep !== "boolean") throw this.file.error(deep ?? node, `"${DEEP}" is true or false.`);
    return { value: this.extended(value), isDeep };
  }

  private extended(node: SyntaxNode): Resolved {
    const value = this.value(node);
    if (isStructure(value.tree)) return value;
    throw this.file.error(node, `Only a structure can be extended, and this is ${nounOfTree(value.tree)}.`);
  }

  private merged(node: SyntaxNode, base: Resolved | undefined, over: Resolved): Resolved {
    if (!base || base === over || !isStructure(base.tree) || !isStructure(over.tree)) return over;
    const entries = new Map(base.entries);
    for (const [key, entry] of over.entries) {
      entries.set(key, { ...entry, value: this.merged(node, entries.get(key)?.value, entry.value) });
    }
    return this.checked(node, structureOf(entries));
  }

  private checked(node: SyntaxNode, value: Resolved): Resolved {
    this.made.size += value.depth === 0 ? value.size : VALUE_SIZE * (1 + value.entries.size);
    if (value.size > LIMITS.expandedSize || this.made.size > MOST_MADE) throw this.file.error(node, TOO_BIG);
    if (value.depth <= LIMITS.nesting) return value;
    throw this.file.error(
      node,
      `With its references written out, this is nested more than ${LIMITS.nesting} deep.`,
    );
  }
}
