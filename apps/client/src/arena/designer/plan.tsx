import "./plan.css";
import type { Fault } from "@wardroom/games/arena";
import { type ArenaSpec, copiesOf, nth, type Obstacle } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { ZoomIn, ZoomOut } from "lucide-react";
import { type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { Chart } from "./chart.tsx";
import { GripMark } from "./grip-mark.tsx";
import { type Drag, gripsOf, moving } from "./grips.ts";
import { pressKey } from "./plan-keys.ts";
import { inSpace, onPaper, outlineOf, trackOf, type View } from "./projection.ts";
import { nameOf, type Obstacles } from "./use-obstacles.ts";

const MARGIN = 1.06;
const ZOOM = 3;
const GRIP_CLEARANCE_PX = 26;
/** A click that wobbles by less than this moves nothing. */
const WOBBLE_PX = 3;

interface Props {
  arena: ArenaSpec;
  view: View;
  obstacles: Obstacles;
  faults: readonly Fault[];
}

/** An arena drawn flat, as a match starts, where obstacles are dragged about. */
export function Plan({ arena, view, obstacles, faults }: Props): ReactNode {
  const { all, chosen, placing } = obstacles;
  const svg = useRef<SVGSVGElement>(null);
  const held = useRef<{ from: Vec3; drag: Drag; hasMoved: boolean }>(undefined);
  const [sidePx, setSidePx] = useState(400);
  const [zoomedOn, setZoomedOn] = useState<Vec3>();
  const copies = useMemo(() => arena.obstacles.map(copiesOf), [arena]);
  const first: Obstacle | undefined = chosen === undefined ? undefined : copies[chosen]?.[0];
  const reachM = (MARGIN * arena.radiusM) / (zoomedOn ? ZOOM : 1);
  const [x, y] = onPaper(zoomedOn ?? Vec3.ZERO, view);
  const pixelM = (2 * reachM) / sidePx;

  useEffect(() => {
    const watcher = new ResizeObserver((sizes) => {
      const { width, height } = nth(sizes, 0).contentRect;
      if (width > 0 && height > 0) setSidePx(Math.min(width, height));
    });
    if (svg.current?.parentElement) watcher.observe(svg.current.parentElement);
    return () => watcher.disconnect();
  }, []);

  function pointOf({ clientX, clientY }: PointerEvent): Vec3 {
    const point = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return inSpace(point.x, point.y, view);
  }

  function grab(event: PointerEvent, index: number | undefined, drag: Drag): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.stopPropagation();
    svg.current?.setPointerCapture(event.pointerId);
    held.current = { from: pointOf(event), drag, hasMoved: false };
    obstacles.choose(index);
  }

  function pull(event: PointerEvent): void {
    const [hold, to] = [held.current, pointOf(event)];
    if (!hold || !event.isPrimary || event.buttons === 0) return;
    hold.hasMoved ||= to.distanceTo(hold.from) > WOBBLE_PX * pixelM;
    if (hold.hasMoved) obstacles.change(hold.drag(hold.from, to));
  }

  // Large ones go underneath, so that each can be reached, and the chosen one goes on top.
  const girthOf = (index: number): number =>
    index === chosen ? 0 : (copies[index]?.[0]?.bodyAt(0).boundingRadius ?? 0);
  const layers = [...all.entries()].sort(([a], [b]) => girthOf(b) - girthOf(a));

  return (
    <div className="plan">
      <svg
        ref={svg}
        role="application"
        aria-label="Plan"
        aria-describedby="plan-keys"
        tabIndex={0}
        viewBox={[x - reachM, y - reachM, 2 * reachM, 2 * reachM].join(" ")}
        onPointerDown={() => obstacles.choose(undefined)}
        onPointerMove={pull}
        onLostPointerCapture={() => (held.current = undefined)}
        onKeyDown={(event) => pressKey(event, obstacles, view)}
      >
        <Chart arena={arena} view={view} />
        {first && <path className="track" d={trackOf(first.spec, view)} />}
        {layers.map(([index, each]) => (
          <g
            key={index}
            className="obstacle"
            data-chosen={index === chosen}
            data-faulty={faults.some(({ path }) => path[0] === "obstacles" && path[1] === index)}
          >
            <title>{nameOf(each, index)}</title>
            {copies[index]?.map((obstacle, copy) => (
              <g key={copy} onPointerDown={(event) => grab(event, index, moving(each, copy))}>
                <path className="margin" d={outlineOf(obstacle, view)} />
                <path className="outline" data-look={each.look} d={outlineOf(obstacle, view)} />
              </g>
            ))}
          </g>
        ))}
        {placing &&
          first &&
          gripsOf(placing, first, view, GRIP_CLEARANCE_PX * pixelM).map((grip, index) => (
            <GripMark
              key={index}
              {...{ grip, view, pixelM }}
              onGrab={(event) => grab(event, chosen, grip.drag)}
            />
          ))}
      </svg>
      <p className="legend quiet" aria-hidden>
        {view.legend}
      </p>
      <p className="whereabouts quiet" aria-live="polite">
        {placing && `At ${placing.at.join(", ")}`}
      </p>
      <IconButton
        label={zoomedOn ? "Show the whole arena" : "Zoom in"}
        onClick={() => setZoomedOn(zoomedOn ? undefined : new Vec3(...(placing?.at ?? [])))}
      >
        {zoomedOn ? <ZoomOut /> : <ZoomIn />}
      </IconButton>
    </div>
  );
}
