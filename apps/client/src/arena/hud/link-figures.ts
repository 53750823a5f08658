import type { MatchLink } from "../net/match-link.ts";

export interface LinkFigures {
  pingMs: number | undefined;
  /** Of the corrections to the predicted ship since the last reading. Only a pilot has any. */
  worstCorrectionM: number | undefined;
}

const READ_EVERY_MS = 1000;

/** Reports on the link once a second, until the returned function is called. */
export function watchLink(link: MatchLink, report: (figures: LinkFigures) => void): () => void {
  let pingMs: number | undefined;
  let worstCorrectionM: number | undefined;

  function read(): void {
    report({ pingMs, worstCorrectionM });
    worstCorrectionM = undefined;
    link.room.ping((ms) => (pingMs = ms));
    // A change of seats brings another helm.
    if (link.helm)
      link.helm.onCorrection = (metres) => (worstCorrectionM = Math.max(worstCorrectionM ?? 0, metres));
  }

  read();
  const timer = setInterval(read, READ_EVERY_MS);
  return () => {
    clearInterval(timer);
    if (link.helm) link.helm.onCorrection = undefined;
  };
}
