import type { Problem, SourceFile } from "./source.ts";

/** How much of a long line is shown on each side of the column. */
export const EXCERPT_REACH = 80;

/** Its `message` gives the file, line and column, the reason, and the line with a caret under the column. */
export class SkitError extends Error {
  override readonly name = "SkitError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    const { file, line, column, reason, excerpt } = problem;
    const before = excerpt.slice(0, Math.min(column - 1, EXCERPT_REACH));
    // Tabs stay, so that the caret lines up however wide they are shown.
    const caret = `${before.replace(/[^\t]/gu, " ")}^`;
    super(`${file}:${line}:${column}: ${reason}` + (excerpt && `\n  ${excerpt}\n  ${caret}`));
    this.problem = problem;
  }
}

/** A file, or a piece of one that starts at `line` and `column`. */
export interface Passage extends SourceFile {
  line?: number;
  column?: number;
}

export function positionIn(passage: Passage, offset: number): { line: number; column: number } {
  const { text } = passage;
  let { line = 1, column = 1 } = passage;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", lineStart)) {
    line++;
    column = 1;
    lineStart = end + 1;
  }
  return { line, column: column + offset - lineStart };
}

export function errorIn(passage: Passage, offset: number, reason: string): SkitError {
  const { path, text } = passage;
  const { line, column } = positionIn(passage, offset);
  const isCut = column - 1 > EXCERPT_REACH;
  const start = offset - Math.min(column - 1, EXCERPT_REACH);
  const [shown = ""] = text.slice(start, offset + EXCERPT_REACH).split("\n", 1);
  const excerpt = isCut ? `…${shown.slice(1)}` : shown;
  return new SkitError({ file: path, line, column, reason, excerpt });
}

const LONGEST_QUOTE = 60;

/** An author's word as a reason shows it. */
export function quoted(word: string): string {
  return `"${word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word}"`;
}
