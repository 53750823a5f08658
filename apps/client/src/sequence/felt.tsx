import type { SequenceShared } from "@wardroom/games/sequence";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { useStage } from "../table/use-stage.tsx";
import { RIM } from "./scene/layout.ts";
import type { Hints } from "./scene/marks.ts";
import { Stage } from "./scene/stage.ts";

interface FeltProps {
  shared: SequenceShared;
  hints: Hints | undefined;
  /** Laid exactly over the hundred squares. */
  children: ReactNode;
}

export function Felt({ shared, hints, children }: FeltProps): ReactNode {
  const { host, stage, opening, failure } = useStage(Stage);
  useEffect(() => stage?.show(shared, hints), [stage, shared, hints]);

  return (
    <div className="sequence-board" aria-busy={opening} style={{ "--rim": `${RIM * 100}%` } as CSSProperties}>
      <div ref={host} className="sequence-canvas" />
      <div className="sequence-overlay">{children}</div>
      {failure}
    </div>
  );
}
