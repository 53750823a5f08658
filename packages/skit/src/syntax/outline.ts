// Unfinished text has no parse, so completion and syntax errors go by its words and brackets alone.

export interface Token {
  text: string;
  from: number;
}

export interface Bracket extends Token {
  /** The key whose value it opens. */
  key: string | undefined;
  inFunction: boolean;
}

export interface Outline {
  /** Without the comments. */
  tokens: Token[];
  /** The brackets that are still open at the end, outermost first. */
  open: Bracket[];
  /** Whether the text ends inside a string or a comment. */
  inProse: boolean;
  /** Whether it ends with a function's parameters. */
  awaitsBlock: boolean;
}

const STRING = String.raw`(?<quote>["'])(?:\\.|(?!\k<quote>)[^\n])*(?<closed>\k<quote>)?`;
const TOKEN = new RegExp(
  String.raw`(?<comment>//[^\n]*)|${STRING}|@?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]*|\S`,
  "gu",
);

export const CLOSERS = new Map([
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
]);

export function isWord(text: string): boolean {
  return /^@?[\p{L}_]/u.test(text);
}

export function tokenAt(text: string, offset: number): string {
  return text.slice(offset).match(TOKEN)?.[0] ?? "";
}

export function outline(text: string): Outline {
  const tokens: Token[] = [];
  const open: Bracket[] = [];
  let inProse = false;
  let awaitsBlock = false;
  for (const { 0: found, index: from, groups = {} } of text.matchAll(TOKEN)) {
    const isUnfinished = groups.comment !== undefined || (groups.quote !== undefined && !groups.closed);
    inProse = isUnfinished && from + found.length === text.length;
    if (groups.comment !== undefined) continue;

    const previous = tokens.at(-1)?.text;
    let closed: Bracket | undefined;
    if (CLOSERS.has(found)) {
      const startsFunction = found === "(" ? previous === "func" : awaitsBlock;
      const key = previous === ":" ? tokens.at(-2)?.text : undefined;
      open.push({ text: found, from, key, inFunction: startsFunction || !!open.at(-1)?.inFunction });
    } else if (found === "}") {
      // A brace also ends the brackets that were left open inside it.
      while (open.length > 0 && open.pop()?.text !== "{");
    } else if (found === CLOSERS.get(open.at(-1)?.text ?? "")) {
      closed = open.pop();
    }
    awaitsBlock = !!closed?.inFunction;
    tokens.push({ text: found, from });
  }
  return { tokens, open, inProse, awaitsBlock };
}

/**
 * The keys of the structures around an offset where a key may be typed, starting with the top property.
 * Lists add nothing to the path. There is none in a value, a function, a string or a comment.
 */
export function keyPathAt(text: string, offset: number): string[] | undefined {
  const before = text.slice(0, offset);
  const { tokens, open, inProse } = outline(before);
  const inner = open.at(-1);
  if (inProse || (inner && (inner.text !== "{" || inner.inFunction))) return undefined;

  const last = tokens.at(-1);
  const isTyping =
    last && last.from + last.text.length === offset && (isWord(last.text) || last.text === "@");
  const previous = tokens.at(isTyping ? -2 : -1);
  const startsItem = !previous || previous.text === "{" || previous.text === ",";
  // The comma of the line above is often typed later.
  const startsLine = previous && before.includes("\n", previous.from) && !/^[:.+*/-]$/.test(previous.text);
  return startsItem || startsLine ? open.flatMap(({ key }) => key ?? []) : undefined;
}
