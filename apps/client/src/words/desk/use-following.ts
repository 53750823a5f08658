import { useEffect, useEffectEvent, useRef } from "react";
import type { Viewpoint } from "./use-camera.ts";

/** Squares smaller than this are hard for a finger. */
const SMALL_PX = 32;

/**
 * Keeps the squares that the player is working on in view. Under a finger, small squares grow round the first one,
 * and the whole board comes back when nothing is laid out any more.
 */
export function useFollowing(
  viewpoint: Viewpoint,
  squares: readonly number[],
  byFinger: () => boolean,
): void {
  const before = useRef<readonly number[]>([]);
  const follow = useEffectEvent(() => {
    const { framing, camera, zoomed, gliding, glideTo } = viewpoint;
    const earlier = before.current;
    before.current = squares;
    const added = squares.findLast((square) => !earlier.includes(square));
    if (squares.length === 0 && zoomed) glideTo(framing.fitted);
    if (added === undefined) return;
    if (zoomed && !gliding) glideTo(framing.revealing(camera, added));
    else if (earlier.length === 0 && framing.fitted.side < SMALL_PX && byFinger())
      glideTo(framing.closeUp(added));
  });
  const print = squares.join();
  useEffect(() => follow(), [print]);
}
