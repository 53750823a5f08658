import { quoted } from "../error.ts";
import { CLOSERS, isWord } from "./outline.ts";
import { endOf, endsValue, isOnNewLine, type Mistake, type Stop, unexpected } from "./stop.ts";

const IMPORT_FORM = `An import is written "@import ./path as name", with no quotes or spaces in the path.`;
const startsValue = (text: string): boolean => /^[\p{L}\p{N}_"'{[(@]/u.test(text);

export function inImport({ earlier, next, inner, previous }: Stop): Mistake | undefined {
  const start = earlier.findLastIndex(({ text }) => text === "@import");
  const rest = earlier.slice(start);
  if (
    inner ||
    start < 0 ||
    (next.text !== ":" && rest.slice(0, -1).some(({ text }) => text === "as")) ||
    rest.some(({ text }) => text === ":")
  )
    return undefined;
  return [next.text ? next.from : endOf(previous), IMPORT_FORM];
}

function atKey(stop: Stop): Mistake {
  const { text, from } = stop.next;
  if (/^["']/.test(text)) return [from, "A key is written without quotes."];
  if (/^\d/.test(text)) {
    const hint = /^\d+,$/.test(stop.earlier.at(-2)?.text + stop.previous.text)
      ? " A decimal has a point: 1.5."
      : "";
    return [from, `A key starts with a letter.${hint}`];
  }
  if (text.startsWith("@")) return unexpected(stop, stop.inner ? `"@extend"` : `"@import"`);
  if (text === "" && !stop.inner) return [from, `A file holds one property, such as "my-game: { }".`];
  return unexpected(stop, stop.inner ? "a key" : `a key, as in "my-game: { }"`);
}

export function inTree(stop: Stop): Mistake {
  const { next, previous, earlier, inner } = stop;
  const touches = endOf(previous) === next.from;
  if (next.text === "@import") return [next.from, "Imports go at the top of the file."];
  if (previous.text === "@extend" && touches && isWord(next.text)) {
    return [previous.from, `Expected "@extend", but found ${quoted(previous.text + next.text)}.`];
  }
  if (previous.text === "import" && !inner) return [previous.from, IMPORT_FORM];
  if (!inner && earlier.slice(0, -1).some(({ text }) => text === ":") && isWord(next.text)) {
    return [next.from, "A file holds one property, after its imports. Is there one closing brace too many?"];
  }
  const holdsKeys = !inner || inner.text === "{";
  const startsItem = (back: number): boolean =>
    /^[{,]?$/.test(earlier.at(-back)?.text ?? "") || (!inner && earlier.at(-back - 1)?.text === "as");
  if (holdsKeys && startsItem(1)) return atKey(stop);
  if (holdsKeys && startsItem(2) && isWord(previous.text))
    return unexpected(stop, `":" after the key ${quoted(previous.text)}`);
  if (previous.text === "func") return unexpected(stop, `"(" after "func"`);
  if (previous.text === ".") return unexpected(stop, "a key after the dot");
  if (isWord(previous.text) && previous.text.endsWith("-")) {
    return [endOf(previous) - 1, "To subtract, put spaces around the minus."];
  }
  if (!endsValue(previous.text)) return unexpected(stop, "a value");
  if (next.text === ":" && earlier.at(-2)?.text === ":") {
    return [previous.from, `The key before ${quoted(previous.text)} has no value.`];
  }
  if (inner?.text === "(") return unexpected(stop, `")"`);
  if (next.text === "(") return [next.from, `Only a function can call things, and one starts with "func".`];
  if (stop.awaitsBlock) return unexpected(stop, `"{" to start the function`);
  if (isWord(previous.text) && earlier.at(-2)?.text === ":" && isWord(next.text) && !isOnNewLine(stop)) {
    return [next.from, "A comma is missing before this, or else quotes around some text."];
  }
  if (inner && startsValue(next.text)) return [next.from, "A comma is missing before this."];
  return unexpected(stop, inner ? `a comma or "${CLOSERS.get(inner.text)}"` : "the end of the file");
}
