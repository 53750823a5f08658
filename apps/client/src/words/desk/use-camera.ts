import { type RefObject, useEffect, useMemo, useState } from "react";
import { prefersStillness } from "../../shell/stillness.ts";
import type { Point } from "../../table/screen-space.ts";
import { useSize } from "../../table/use-size.ts";
import { type Camera, Framing } from "./camera.ts";

const GLIDE_MS = 220;

export interface Viewpoint {
  framing: Framing;
  camera: Camera;
  zoomed: boolean;
  gliding: boolean;
  /** Follows a drag or a pinch. */
  move: (from: Point, to: Point, factor: number) => void;
  glideTo: (camera: Camera) => void;
}

function between(from: Camera, to: Camera, progress: number): Camera {
  const part = (key: keyof Camera): number => from[key] + (to[key] - from[key]) * (1 - (1 - progress) ** 3);
  return { x: part("x"), y: part("y"), side: part("side") };
}

export function useCamera(view: RefObject<HTMLElement | null>, columns: number, rows: number): Viewpoint {
  const size = useSize(view);
  const framing = useMemo(() => new Framing(columns, rows, size), [columns, rows, size]);
  // Without a choice, the whole board stays in view as the view changes.
  const [chosen, setChosen] = useState<Camera>();
  const [glide, setGlide] = useState<{ from: Camera; to: Camera }>();
  const camera = useMemo(() => framing.bounded(chosen ?? framing.fitted), [framing, chosen]);

  useEffect(() => {
    if (!glide) return;
    const startMs = performance.now();
    let frame = requestAnimationFrame(function step() {
      const progress = prefersStillness() ? 1 : (performance.now() - startMs) / GLIDE_MS;
      if (progress < 1) {
        setChosen(between(glide.from, glide.to, progress));
        frame = requestAnimationFrame(step);
      } else {
        setChosen(glide.to.side > framing.fitted.side ? glide.to : undefined);
        setGlide(undefined);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [glide, framing]);

  return {
    framing,
    camera,
    zoomed: (glide?.to ?? camera).side > framing.fitted.side,
    gliding: glide !== undefined,
    move(from, to, factor) {
      setGlide(undefined);
      setChosen((before) => {
        const after = framing.moved(framing.bounded(before ?? framing.fitted), from, to, factor);
        return after.side > framing.fitted.side ? after : undefined;
      });
    },
    glideTo: (to) => setGlide({ from: camera, to }),
  };
}
