import { errorIn, positionIn, quoted, type SkitError } from "../error.ts";
import type { SourceFile } from "../source.ts";
import { type Bracket, CLOSERS, isWord, outline, type Token, tokenAt } from "./outline.ts";
import { KEYWORDS } from "./parser.ts";

/** Where the parser stopped. */
interface Stop {
  file: SourceFile;
  /** Its text is empty at the end of the file. */
  next: Token;
  previous: Token;
  earlier: Token[];
  inner: Bracket | undefined;
}

type Mistake = [offset: number, reason: string];

const WANTS_VALUE = /^([-+*/%=<>:]|and|or|not|to|in|print|if|while)$/;
const startsValue = (text: string): boolean => /^[\p{L}\p{N}_"'{[(@]/u.test(text);
const endsValue = (text: string): boolean => /[\p{L}\p{M}\p{N}_"'}\])]$/u.test(text);
const endOf = ({ from, text }: Token): number => from + text.length;

function unexpected({ next }: Stop, expected: string): Mistake {
  const found = /^["']/.test(next.text) ? "a string" : quoted(next.text);
  return [next.from, `Expected ${expected}, but found ${next.text ? found : "the end of the file"}.`];
}

function strayCharacter({ next: { text, from }, file, previous }: Stop): Mistake | undefined {
  if (/^[“”„‘’«»`´]/.test(text)) return [from, `Strings take straight quotes, " or ', not ${text}.`];
  if (/^[–—−]/.test(text)) return [from, `This is a long dash. Write a plain "-".`];
  if (outline(text).inProse) return [from, `This string is never closed: its line needs another ${text[0]}.`];
  if (text === "#") return [from, `A comment starts with "//".`];
  if (text === "/" && file.text[from + 1] === "*") return [from, `A comment starts with "//".`];
  if (text === "*" && previous.text === "/") return [previous.from, `A comment starts with "//".`];
  if (!/^[\p{C}\uFFFD]/u.test(text)) return undefined;
  const code = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return [from, `There is an unreadable character here (U+${code}). Delete it, or save the file as UTF-8.`];
}

function unbalanced({ next, inner, file }: Stop): Mistake | undefined {
  const closes = [...CLOSERS.values()].includes(next.text);
  if (!inner) return closes ? [next.from, `This "${next.text}" closes nothing.`] : undefined;
  const closer = CLOSERS.get(inner.text);
  if (next.text === "")
    return [inner.from, `This "${inner.text}" is never closed: a "${closer}" is missing.`];
  if (!closes || next.text === closer) return undefined;
  const { line } = positionIn(file, inner.from);
  return [
    next.from,
    `Expected "${closer}" to close the "${inner.text}" of line ${line}, but found "${next.text}".`,
  ];
}

function inImport({ earlier, next, inner, previous }: Stop): Mistake | undefined {
  const start = earlier.findLastIndex(({ text }) => text === "@import");
  const rest = earlier.slice(start);
  if (inner || start < 0 || rest.slice(0, -1).some(({ text }) => text === "as" || text === ":"))
    return undefined;
  return [
    next.text ? next.from : endOf(previous),
    `An import is written "@import ./path as name", with no quotes.`,
  ];
}

function atKey(stop: Stop): Mistake {
  const { text, from } = stop.next;
  if (/^["']/.test(text)) return [from, "A key is written without quotes."];
  if (/^\d/.test(text)) return [from, "A key starts with a letter."];
  if (text === "@import") return [from, "Imports go at the top of the file."];
  if (text.startsWith("@")) return unexpected(stop, stop.inner ? `"@extend"` : `"@import"`);
  if (text === "" && !stop.inner) return [from, `A file holds one property, such as "my-game: { }".`];
  return unexpected(stop, stop.inner ? "a key" : `a key, as in "my-game: { }"`);
}

function inTree(stop: Stop): Mistake {
  const { next, previous, earlier, inner } = stop;
  if (!inner && earlier.slice(0, -1).some(({ text }) => text === ":") && isWord(next.text)) {
    return [next.from, "A file holds one property, after its imports. Is there one closing brace too many?"];
  }
  const holdsKeys = !inner || inner.text === "{";
  const startsItem = (back: number): boolean =>
    /^[{,]?$/.test(earlier.at(-back)?.text ?? "") || (!inner && earlier.at(-back - 1)?.text === "as");
  if (holdsKeys && startsItem(1)) return atKey(stop);
  if (holdsKeys && startsItem(2)) return unexpected(stop, `":" after the key ${quoted(previous.text)}`);
  if (previous.text === "func") return unexpected(stop, `"(" after "func"`);
  if (previous.text === ".") return unexpected(stop, "a key after the dot");
  if (!endsValue(previous.text)) return unexpected(stop, "a value");
  if (next.text === ":" && earlier.at(-2)?.text === ":") {
    return [previous.from, `The key before ${quoted(previous.text)} has no value.`];
  }
  if (inner?.text === "(") return unexpected(stop, `")"`);
  if (next.text === "(") return [next.from, `Only a function can call things, and one starts with "func".`];
  if (inner && startsValue(next.text)) return [next.from, "A comma is missing before this."];
  return unexpected(stop, inner ? `a comma or "${CLOSERS.get(inner.text)}"` : "the end of the file");
}

const FOREIGN_SIGNS = new Map([
  [";", `Each statement goes on its own line, with no ";".`],
  ["&", `Write "and" to join conditions.`],
  ["|", `Write "or" to join conditions.`],
  ["!", `Write "not" to turn a condition round.`],
]);
const FOREIGN_WORDS = new Map([
  ["elif", `Write "else if".`],
  ["def", `A function starts with "func".`],
  ["function", `A function starts with "func".`],
  ["lambda", `A lambda is written "@(x) x + 1".`],
  ...["var", "let", "const"].map((word) => [word, `Write "name = value", with no "${word}".`] as const),
]);

function inFunction(stop: Stop): Mistake {
  const { next, previous, earlier, inner, file } = stop;
  const lineStart = file.text.lastIndexOf("\n", previous.from);
  const line = earlier.filter(({ from }) => from > Math.max(lineStart, inner?.from ?? 0));
  const head = line.findLast(({ text }) => /^(if|else|while|for)$/.test(text))?.text;
  const onNewLine = file.text.slice(previous.from, next.from).includes("\n");

  const sign = FOREIGN_SIGNS.get(next.text);
  if (sign) return [next.from, sign];
  const word = FOREIGN_WORDS.get(previous.text);
  if (word) return [previous.from, word];
  if (previous.text === ".") return unexpected(stop, "a name after the dot");
  if (next.text === "else") return [next.from, `This "else" does not follow the block of an "if".`];
  if (head === "for" && line.length < 3) return unexpected(stop, `a loop such as "for item := list {"`);
  if (WANTS_VALUE.test(previous.text)) {
    return onNewLine
      ? [endOf(previous), `A value is missing after "${previous.text}".`]
      : unexpected(stop, "a value");
  }
  if (next.text === "=" && head) return [next.from, `Write "==" to compare. A single "=" assigns.`];
  if (next.text === "=" && KEYWORDS.includes(previous.text)) {
    return [previous.from, `"${previous.text}" is a word of the language, and cannot be a name.`];
  }
  if (inner?.text !== "{") {
    if (!endsValue(previous.text)) return unexpected(stop, "a value");
    if (onNewLine && inner)
      return [endOf(previous), `A comma or "${CLOSERS.get(inner.text)}" is missing here.`];
    return unexpected(stop, `a comma or "${CLOSERS.get(inner?.text ?? "")}"`);
  }
  if (head) return unexpected(stop, `"{" to start the block of this "${head}"`);
  if (next.text === ":" && file.text[next.from + 1] === "=") return [next.from, `Write "=" to assign.`];
  if (next.text === ":" || (next.text === "," && previous.text === "}")) {
    return [next.from, `This is still inside a function. Is a "}" missing above?`];
  }
  return unexpected(stop, onNewLine || line.length === 0 ? "a statement" : "the end of the line");
}

/** Explains why the parser could not go on at `offset`. */
export function syntaxError(file: SourceFile, offset: number): SkitError {
  const { tokens: earlier, open } = outline(file.text.slice(0, offset));
  const text = tokenAt(file.text, offset);
  const previous = earlier.at(-1) ?? { text: "", from: 0 };
  const next = { text, from: text ? file.text.indexOf(text, offset) : endOf(previous) };
  const stop = { file, next, previous, earlier, inner: open.at(-1) };
  const mistake =
    inImport(stop) ??
    strayCharacter(stop) ??
    unbalanced(stop) ??
    (stop.inner?.inFunction ? inFunction : inTree)(stop);
  return errorIn(file, ...mistake);
}
