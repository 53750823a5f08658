import { CLOSERS } from "./outline.ts";
import { KEYWORDS } from "./parser.ts";
import { endOf, endsValue, isOnNewLine, type Mistake, type Stop, unexpected } from "./stop.ts";

const WANTS_VALUE = /^([-+*/%=<>:]|and|or|not|to|in|print|if|while)$/;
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

export function inFunction(stop: Stop): Mistake {
  const { next, previous, earlier, inner, file } = stop;
  const lineStart = file.text.lastIndexOf("\n", previous.from);
  const line = earlier.filter(({ from }) => from > Math.max(lineStart, inner?.from ?? 0));
  const head = line.findLast(({ text }) => /^(if|else|while|for)$/.test(text))?.text;
  const onNewLine = isOnNewLine(stop);

  const sign = FOREIGN_SIGNS.get(next.text);
  if (sign) return [next.from, sign];
  const word = FOREIGN_WORDS.get(previous.text);
  if (word) return [previous.from, word];
  if (previous.text === ".") return unexpected(stop, "a name after the dot");
  if (previous.text === "func") return unexpected(stop, `a name, as in "func double(x) {"`);
  if (next.text === "func")
    return [next.from, `Write "func name(x) { }" on its own line, or a lambda: "@(x) x + 1".`];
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
