export const LIMITS = {
  /** All of a design's files together, as UTF-8. */
  sourceBytes: 128 * 1024,
  files: 32,
  /** `@import` lines, in all files together. */
  imports: 256,
  /** Structures, lists, blocks and operators inside one another. Each link of `1 + 1 + 1` is a level. */
  nesting: 100,
  /** A value with its references written out: its characters, and ten more for each value in it. */
  expandedSize: 1_000_000,
  nameLength: 100,
  /** For one run of a function. Making a value costs steps by its size, so this limits memory too. */
  steps: 100_000,
  callDepth: 128,
  stringLength: 10_000,
  listLength: 10_000,
} as const;

export const SOURCE_TOO_LARGE = `A design’s files may be at most ${LIMITS.sourceBytes / 1024} kB in all.`;

/** A limit as an error states it: 10,000. */
export function figure(limit: number): string {
  return String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
}
