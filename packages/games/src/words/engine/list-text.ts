import { WORD_LENGTH } from "./build.ts";

/** A word may have a number or a quotation mark before it. It ends with its line, or at what sets a definition off. */
const ENTRY = /^\s*(?:\d+[.)]?[\s,;]+)?["“]?([\p{L}\p{M}]+)(?:$|[\s,;:|/=([{<"”*#+$!?–—]|\.(?!\p{L}))(.*)/u;
/** Tiles have two cases, and are one UTF-16 unit each. */
const PLAYABLE = new RegExp(`^(?:(?=[\\0-\\uffff])\\p{Lu}){${WORD_LENGTH.min},${WORD_LENGTH.max}}$`, "u");
const PLAIN = new RegExp(`^[a-zA-Z]{${WORD_LENGTH.min},${WORD_LENGTH.max}}$`);
const CAPITALISED = /^\s*"?\p{Lu}\p{Ll}/u;
const COLUMN_NAMES =
  /^\W*((words?|terms?)\W+(definitions?|meanings?|count|frequency|score|length|list)|(id|rank|number)\W+word)\b/i;
const DEFINITIONS_FIRST = /^\W*(definition|meaning)s?"?[,;\t|]\W*(word|term)s?\b/i;
const MAX_HEADING_LINES = 5;
/** So many words in alphabetical order are no accident. */
const SORTED_RUN = 8;

function wordOn(line: string): string | undefined {
  // Nearly every line is one, and the default list is read at each start.
  if (PLAIN.test(line)) return line.toUpperCase();
  const word = ENTRY.exec(line)?.[1]?.toUpperCase().normalize();
  return word !== undefined && PLAYABLE.test(word) ? word : undefined;
}

function wordsAfterFirst(line: string): number {
  return ENTRY.exec(line)?.[2]?.match(/\p{L}+/gu)?.length ?? 0;
}

/** A title looks like a word with its definition, so it is known by how it differs from the lines below it. */
function isHeading(line: string, below: readonly string[]): boolean {
  const word = wordOn(line);
  if (word === undefined || wordsAfterFirst(line) === 0) return false;
  if (COLUMN_NAMES.test(line)) return true;
  const entries = below.filter(wordOn).slice(0, SORTED_RUN);
  const words = entries.map((entry) => wordOn(entry) ?? "");
  if (words.length === SORTED_RUN && words.join() === words.toSorted().join() && word > (words.at(-1) ?? ""))
    return true;
  const isSetOff = wordOn(below[0] ?? "") === undefined;
  return (
    isSetOff &&
    entries.length > 0 &&
    CAPITALISED.test(line) &&
    !entries.some((entry) => CAPITALISED.test(entry))
  );
}

/** The words of a list's text, one from each line that starts with one: in upper case and NFC, sorted, each once. */
export function wordsInList(text: string): string[] {
  if (text.includes("\0")) throw new Error("It is not plain text. Save it as text, in UTF-8.");
  if (DEFINITIONS_FIRST.test(text.slice(0, 100)))
    throw new Error("Its first column has the definitions. Put the words first.");
  const lines = text.trim().split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const top = lines.slice(0, MAX_HEADING_LINES + 4 * SORTED_RUN);
  if (lines.length === 1 && wordsAfterFirst(text) > 1)
    throw new Error("It is all on one line. Put each word on a line of its own.");

  const words: string[] = [];
  lines.forEach((line, index) => {
    const word = wordOn(line);
    const mayBeHeading = index < MAX_HEADING_LINES && words.length === 0;
    if (word !== undefined && !(mayBeHeading && isHeading(line, top.slice(index + 1)))) words.push(word);
  });
  if (words.length === 0)
    throw new Error(
      `It has no words. Each line should start with a word of ${WORD_LENGTH.min} to ${WORD_LENGTH.max} letters.`,
    );
  return words.sort().filter((word, index) => word !== words[index - 1]);
}
