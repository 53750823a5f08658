import { ExternalTokenizer } from "@lezer/lr";
import { lineEnd } from "./terms.generated.ts";

const END_OF_FILE = -1;
const ENDINGS = ["\n".charCodeAt(0), "}".charCodeAt(0), END_OF_FILE];

/** Ends a statement wherever one can end. Elsewhere, as inside brackets, a line break is just a space. */
export const lineEnds = new ExternalTokenizer(
  (input, stack) => {
    if (ENDINGS.includes(input.next) && stack.canShift(lineEnd)) input.acceptToken(lineEnd);
  },
  { contextual: true },
);
