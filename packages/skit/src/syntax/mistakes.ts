import { errorIn, positionIn, type SkitError } from "../error.ts";
import type { SourceFile } from "../source.ts";
import { inFunction } from "./function-mistakes.ts";
import { CLOSERS, outline, type Token, tokenAt } from "./outline.ts";
import { endOf, type Mistake, type Stop } from "./stop.ts";
import { inImport, inTree } from "./tree-mistakes.ts";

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

/** The first brace whose partner starts a line further left than its own line starts. */
function outdentedBrace({ file, earlier }: Stop): Token | undefined {
  const open: { brace: Token; indent: number }[] = [];
  let indent = 0;
  let end = 0;
  for (const token of earlier) {
    const gap = file.text.slice(end, token.from);
    const startsLine = gap.includes("\n");
    if (startsLine) indent = gap.length - gap.lastIndexOf("\n") - 1;
    end = endOf(token);
    if (token.text === "{") open.push({ brace: token, indent });
    const partner = token.text === "}" ? open.pop() : undefined;
    if (partner && startsLine && indent < partner.indent) return partner.brace;
  }
  return undefined;
}

function unbalanced(stop: Stop): Mistake | undefined {
  const { next, inner, file } = stop;
  const closes = [...CLOSERS.values()].includes(next.text);
  if (!inner) return closes ? [next.from, `This "${next.text}" closes nothing.`] : undefined;
  const closer = CLOSERS.get(inner.text);
  if (next.text === "") {
    const { from } = (inner.text === "{" && outdentedBrace(stop)) || inner;
    return [from, `This "${inner.text}" is never closed: a "${closer}" is missing.`];
  }
  if (!closes || next.text === closer) return undefined;
  const { line } = positionIn(file, inner.from);
  return [
    next.from,
    `Expected "${closer}" to close the "${inner.text}" of line ${line}, but found "${next.text}".`,
  ];
}

/** Explains why the parser could not go on at `offset`. */
export function syntaxError(file: SourceFile, offset: number): SkitError {
  const { tokens: earlier, open, awaitsBlock } = outline(file.text.slice(0, offset));
  const text = tokenAt(file.text, offset);
  const previous = earlier.at(-1) ?? { text: "", from: 0 };
  const next = { text, from: text ? file.text.indexOf(text, offset) : endOf(previous) };
  const stop = { file, next, previous, earlier, inner: open.at(-1), awaitsBlock };
  const mistake =
    inImport(stop) ??
    strayCharacter(stop) ??
    unbalanced(stop) ??
    (stop.inner?.inFunction ? inFunction : inTree)(stop);
  return errorIn(file, ...mistake);
}
