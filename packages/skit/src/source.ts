export interface SourceFile {
  /** Relative to the design's folder, with forward slashes: `cards/swap.skit`. */
  path: string;
  text: string;
}

/** A design's files. The first is the one that is compiled, and imports the others. */
export type Source = readonly SourceFile[];

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Plain data, so that it can leave a worker or the server. */
export interface Problem extends Place {
  reason: string;
  /** The line itself, cut down to the part around the column if it is very long. */
  excerpt: string;
}
