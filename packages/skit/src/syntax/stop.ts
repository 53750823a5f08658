import { quoted } from "../error.ts";
import type { SourceFile } from "../source.ts";
import type { Bracket, Token } from "./outline.ts";

/** Where the parser stopped. */
export interface Stop {
  file: SourceFile;
  /** Its text is empty at the end of the file. */
  next: Token;
  previous: Token;
  earlier: Token[];
  inner: Bracket | undefined;
  /** Whether `previous` ends the parameters of a function. */
  awaitsBlock: boolean;
}

export type Mistake = [offset: number, reason: string];

export const endsValue = (text: string): boolean => /[\p{L}\p{M}\p{N}_"'}\])]$/u.test(text);
export const endOf = ({ from, text }: Token): number => from + text.length;
export const isOnNewLine = ({ file, previous, next }: Stop): boolean =>
  file.text.slice(previous.from, next.from).includes("\n");

export function unexpected({ next }: Stop, expected: string): Mistake {
  const found = /^["']/.test(next.text) ? "a string" : quoted(next.text);
  return [next.from, `Expected ${expected}, but found ${next.text ? found : "the end of the file"}.`];
}
