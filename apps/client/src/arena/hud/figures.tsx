import "./figures.css";
import { type ReactNode, useEffect, useState } from "react";
import type { MatchLink } from "../net/match-link.ts";
import type { FrameFigures } from "../scene/easel.ts";
import { type LinkFigures, watchLink } from "./link-figures.ts";

function figure(value: number | undefined, decimals: number, unit: string): string {
  return value === undefined ? "–" : `${value.toFixed(decimals)} ${unit}`;
}

/** How well the link and the picture keep up. */
export function Figures({ link, frame }: { link: MatchLink; frame: Readonly<FrameFigures> }): ReactNode {
  const [shown, setShown] = useState<LinkFigures & FrameFigures>();
  useEffect(() => watchLink(link, (figures) => setShown({ ...figures, ...frame })), [link, frame]);
  if (!shown) return null;
  return (
    <dl className="link-figures glass" aria-label="Figures">
      <dt>Ping</dt>
      <dd>{figure(shown.pingMs, 0, "ms")}</dd>
      <dt>Correction</dt>
      <dd>{figure(shown.worstCorrectionM, 2, "m")}</dd>
      <dt>Frame</dt>
      <dd>{figure(shown.frameMs, 1, "ms")}</dd>
      <dt>Draw calls</dt>
      <dd>{shown.drawCalls}</dd>
      <dt>Quality</dt>
      <dd>{shown.quality}</dd>
    </dl>
  );
}
