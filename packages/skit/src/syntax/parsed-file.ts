import type { SyntaxNode, Tree } from "@lezer/common";
import { errorIn, type SkitError } from "../error.ts";
import { figure, LIMITS } from "../limits.ts";
import type { SourceFile } from "../source.ts";
import { syntaxError } from "./mistakes.ts";
import { parser } from "./parser.ts";

const strictParser = parser.configure({ strict: true });

const TOO_DEEP = `This is nested or chained more than ${LIMITS.nesting} deep. Split it into smaller parts.`;
/** The nodes that count as a level. Every cycle in the grammar passes through one. */
const LEVELS = new Set([
  ...["Structure", "List", "Bracketed", "Signed", "Arithmetic", "Block"],
  ...["Items", "Group", "Member", "Index", "Call", "Lambda", "Unary", "Binary", "Comparison", "Logic"],
]);

const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"' }));

/** As in Python, a backslash that starts no escape stays. */
function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (whole, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? whole),
  );
}

/** So that whatever walks the tree, or runs it, may recurse. */
function checkDepth(file: SourceFile, tree: Tree): void {
  let depth = 0;
  tree.iterate({
    enter: ({ name, from }) => {
      if (LEVELS.has(name) && ++depth > LIMITS.nesting) throw errorIn(file, from, TOO_DEEP);
    },
    leave: ({ name }) => {
      if (LEVELS.has(name)) depth--;
    },
  });
}

function parse(file: SourceFile): Tree {
  const parsing = strictParser.startParse(file.text);
  let tree: Tree | null = null;
  try {
    while (!tree) tree = parsing.advance();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Lezer also gives up on correct text that is very deep.
    checkDepth(file, parser.parse(file.text.slice(0, parsing.parsedPos)));
    throw syntaxError(file, parsing.parsedPos);
  }
  checkDepth(file, tree);
  return tree;
}

/** The child that the grammar promises: of a type or group, and the first unless `index` says otherwise. */
export function child(node: SyntaxNode, type: string, index = 0): SyntaxNode {
  const found = index === 0 ? node.getChild(type) : node.getChildren(type)[index];
  if (!found) throw new Error(`The grammar gives a ${node.name} no ${type}.`);
  return found;
}

/** A file that is free of syntax errors, and shallow enough to be walked by recursion. */
export class ParsedFile implements SourceFile {
  readonly path: string;
  readonly text: string;
  readonly top: SyntaxNode;
  private readonly lineStarts: number[];

  constructor(file: SourceFile) {
    this.path = file.path;
    this.text = file.text;
    this.top = parse(file).topNode;
    this.lineStarts = [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** By bisection, because every function asks. */
  positionOf(offset: number): { line: number; column: number } {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }

  textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  /** A name in a function. Comparing two takes one step, so they are short. */
  nameOf(node: SyntaxNode): string {
    if (node.to - node.from <= LIMITS.nameLength) return this.textOf(node);
    throw this.error(node, `A name may have at most ${LIMITS.nameLength} characters.`);
  }

  error({ from }: { from: number }, reason: string): SkitError {
    return errorIn(this, from, reason);
  }

  /** Whether a number is written as a decimal, so that `7.0 / 2` is 3.5. */
  isDecimal(node: SyntaxNode): boolean {
    return node.name === "Number" && /\D/.test(this.textOf(node));
  }

  /** The value of a Number, String, Boolean or None. */
  literal(node: SyntaxNode): null | boolean | number | string {
    const text = this.textOf(node);
    if (node.name === "None") return null;
    if (node.name === "Boolean") return text.toLowerCase() === "true";
    if (node.name === "Number") {
      if (Number(text) > Number.MAX_SAFE_INTEGER) throw this.error(node, "This number is too large.");
      return Number(text);
    }
    const string = unescaped(text.slice(1, -1));
    if (string.length <= LIMITS.stringLength) return string;
    throw this.error(node, `A string may have at most ${figure(LIMITS.stringLength)} characters.`);
  }
}
