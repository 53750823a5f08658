import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Stamp } from "../art/stamp.ts";
import type { Camera } from "./camera.ts";
import { Stage } from "./stage.ts";

/** Holds the PixiJS stage for as long as it is mounted. */
export function IslandCanvas({ stamps, camera }: { stamps: readonly Stamp[]; camera: Camera }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | "failed">();

  useEffect(() => {
    if (!host.current) return;
    const leaving = new AbortController();
    Stage.open(host.current, leaving.signal).then(setStage, () => setStage("failed"));
    return () => leaving.abort();
  }, []);

  useEffect(() => {
    if (stage instanceof Stage) stage.show(stamps, camera);
  }, [stage, stamps, camera]);

  return (
    <>
      <div ref={host} className="island-canvas" aria-busy={!stage} />
      {stage === "failed" && (
        <p className="island-failure" role="alert">
          The island cannot be drawn. Turn on WebGL in this browser, and reload the page.
        </p>
      )}
    </>
  );
}
