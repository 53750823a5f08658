import "./use-stage.css";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";

interface Opener<Stage> {
  open(host: HTMLElement, leaving: AbortSignal): Promise<Stage | undefined>;
}

export interface Staging<Stage> {
  /** For the element that is to hold the canvas. */
  host: RefObject<HTMLDivElement | null>;
  stage: Stage | undefined;
  opening: boolean;
  /** Covers the board if the stage would not open. */
  failure: ReactNode;
}

const FAILURE = (
  <p className="stage-failure" role="alert">
    The board cannot be drawn. Turn on WebGL in this browser, and reload the page.
  </p>
);

/** Holds a board's PixiJS stage for as long as the component is mounted. */
export function useStage<Stage extends object>(opener: Opener<Stage>): Staging<Stage> {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (!host.current) return;
    const leaving = new AbortController();
    opener.open(host.current, leaving.signal).then(setStage, () => setFailed(true));
    return () => leaving.abort();
  }, [opener]);

  return { host, stage, opening: !stage && !failed, failure: failed && FAILURE };
}
