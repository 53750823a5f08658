import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 64;

/** ` Did you mean "radius"?`, with its leading space, or nothing if no candidate is near. */
export function suggestion(word: string, candidates: Iterable<string>): string {
  if (word === "" || word.length > LONGEST_WORD) return "";
  let nearest: string | undefined;
  // Two letters that changed places are two edits.
  let mostEdits = word.length < 3 ? 1 : Math.max(2, Math.floor(word.length / 3));
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) > mostEdits) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits > mostEdits || edits === word.length) continue;
    nearest = candidate;
    mostEdits = edits - 1;
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}
