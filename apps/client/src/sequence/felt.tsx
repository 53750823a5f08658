import type { SequenceShared } from "@wardroom/games/sequence";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { RIM } from "./scene/layout.ts";
import type { Hints } from "./scene/marks.ts";
import { Stage } from "./scene/stage.ts";

interface FeltProps {
  shared: SequenceShared;
  hints: Hints | undefined;
  /** Laid exactly over the hundred squares. */
  children: ReactNode;
}

/** Holds the PixiJS stage for as long as it is mounted. */
export function Felt({ shared, hints, children }: FeltProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | "failed">();

  useEffect(() => {
    if (!host.current) return;
    const leaving = new AbortController();
    Stage.open(host.current, leaving.signal).then(setStage, () => setStage("failed"));
    return () => leaving.abort();
  }, []);

  useEffect(() => {
    if (stage instanceof Stage) stage.show(shared, hints);
  }, [stage, shared, hints]);

  return (
    <div className="sequence-board" aria-busy={!stage} style={{ "--rim": `${RIM * 100}%` } as CSSProperties}>
      <div ref={host} className="sequence-canvas" />
      <div className="sequence-overlay">{children}</div>
      {stage === "failed" && (
        <p className="sequence-failure" role="alert">
          The board cannot be drawn. Turn on WebGL in this browser, and reload the page.
        </p>
      )}
    </div>
  );
}
