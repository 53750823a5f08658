import { type ReactNode, useEffect } from "react";
import { useStage } from "../../table/use-stage.tsx";
import type { Stamp } from "../art/stamp.ts";
import type { Camera } from "./camera.ts";
import { Stage } from "./stage.ts";

export function IslandCanvas({ stamps, camera }: { stamps: readonly Stamp[]; camera: Camera }): ReactNode {
  const { host, stage, opening, failure } = useStage(Stage);
  useEffect(() => stage?.show(stamps, camera), [stage, stamps, camera]);

  return (
    <>
      <div ref={host} className="island-canvas" aria-busy={opening} />
      {failure}
    </>
  );
}
