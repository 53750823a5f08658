import "../art/art.css";
import "./island.css";
import type { PioneersBox, PioneersShared, Point } from "@wardroom/games/pioneers";
import {
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from "react";
import { pointerIn } from "../../table/screen-space.ts";
import { Chart } from "../art/chart.ts";
import { Confirm, ZoomButtons } from "./controls.tsx";
import { Gazetteer } from "./gazetteer.ts";
import { IslandCanvas } from "./island-canvas.tsx";
import { Position } from "./position.tsx";
import { stampsOf, tokenScaleAt } from "./stamps.ts";
import { TargetButtons } from "./target-buttons.tsx";
import { keyOf, nearestTarget, placeOf, type Target } from "./targets.ts";
import { useCamera } from "./use-camera.ts";
import { type Paying, useLit } from "./use-lit.ts";
import { Whereabouts } from "./whereabouts.tsx";

export type { Target };

export interface IslandHandle {
  /** In client coordinates. */
  pointOf(hex: number): Point;
}

export interface IslandViewProps {
  box: PioneersBox;
  shared: PioneersShared;
  names: readonly string[];
  lookingBack: boolean;
  targets: readonly Target[];
  /** Whether a target must be picked before anything else. */
  asked: boolean;
  onPick: (target: Target) => void;
  /** A click or a tap that hit no target. */
  onMiss?: () => void;
  paying: Paying | undefined;
  ref?: Ref<IslandHandle>;
}

/** The target that shows a ghost. One that a finger has chosen waits to be confirmed. */
interface Aim {
  key: string;
  by: "pointing" | "touch";
}

export function IslandView({
  box,
  shared,
  names,
  lookingBack,
  targets,
  asked,
  onPick,
  onMiss,
  paying,
  ref,
}: IslandViewProps): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const chart = useMemo(() => new Chart(box.island, box.dice), [box.island, box.dice]);
  const { geometry } = chart;
  const viewpoint = useCamera(surface, chart.bounds);
  const { framing, camera, gesture } = viewpoint;
  const lit = useLit(paying);
  const [aim, setAim] = useState<Aim>();
  const ghost = targets.find((target) => keyOf(target) === aim?.key);
  // Or it would come back the next time that the place is legal.
  if (aim && !ghost) setAim(undefined);

  useImperativeHandle(ref, () => ({
    pointOf(hex) {
      const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
      const { x, y } = framing.toScreen(camera, chart.centreOf(hex));
      return { x: left + x, y: top + y };
    },
  }));

  const { tiles, harbours, spots, robber } = shared;
  const tokenScale = tokenScaleAt(camera.zoom);
  const stamps = useMemo(
    () => stampsOf(chart, box.pieces, { tiles, spots, robber, targets, ghost, lit, tokenScale }),
    [chart, box.pieces, tiles, spots, robber, targets, ghost, lit, tokenScale],
  );
  const gazetteer = useMemo(
    () => new Gazetteer(geometry, box, { tiles, harbours, spots, robber }, names),
    [geometry, box, tiles, harbours, spots, robber, names],
  );

  function targetOf({ target }: { target: EventTarget }): Target | undefined {
    return target instanceof HTMLButtonElement ? targets[Number(target.value)] : undefined;
  }

  function targetNear(point: Point, touch: boolean): Target | undefined {
    return nearestTarget(
      geometry,
      targets,
      framing.toMap(camera, point),
      camera.zoom,
      touch ? "touch" : "mouse",
    );
  }

  function pointAt(target: Target | undefined): void {
    if (target !== ghost) setAim(target && { key: keyOf(target), by: "pointing" });
  }

  function stopPointing(): void {
    if (aim?.by === "pointing") setAim(undefined);
  }

  function pick(target: Target): void {
    setAim(undefined);
    onPick(target);
  }

  function hovered(event: PointerEvent): void {
    if (event.pointerType === "mouse" && event.buttons === 0)
      pointAt(targetNear(pointerIn(event.currentTarget, event), false));
  }

  function clicked(event: MouseEvent): void {
    // A key or a screen reader presses the button itself, with no pointer.
    const pressed = event.detail === 0 && targetOf(event);
    if (pressed) return pick(pressed);
    const { tap } = gesture;
    if (!tap) return;
    const target = targetNear(tap, tap.touch);
    if (!target) {
      setAim(undefined);
      onMiss?.();
    } else if (tap.touch && !(aim?.by === "touch" && target === ghost))
      setAim({ key: keyOf(target), by: "touch" });
    else pick(target);
  }

  function focused(event: { target: HTMLElement }): void {
    const target = targetOf(event);
    if (!target || !event.target.matches(":focus-visible")) return;
    pointAt(target);
    viewpoint.reveal(placeOf(geometry, target));
  }

  const origin = framing.toScreen(camera, { x: 0, y: 0 });
  const overlay = {
    transform: `translate(${origin.x}px, ${origin.y}px) scale(${camera.zoom})`,
    "--zoom": camera.zoom,
  };
  return (
    <div className="island open-water" role="group" aria-label="The island">
      <div
        ref={surface}
        className={ghost ? "island-surface aiming" : "island-surface"}
        onClick={clicked}
        onPointerMove={hovered}
        onPointerLeave={stopPointing}
        onFocus={focused}
        onBlur={stopPointing}
      >
        <IslandCanvas stamps={stamps} camera={camera} />
        <div className="island-targets" style={overlay}>
          <TargetButtons gazetteer={gazetteer} targets={targets} asked={asked} />
        </div>
      </div>
      <ZoomButtons viewpoint={viewpoint} />
      {ghost && aim?.by === "touch" && (
        <Confirm viewpoint={viewpoint} place={placeOf(geometry, ghost)} onClick={() => pick(ghost)} />
      )}
      <Position gazetteer={gazetteer} shared={shared} names={names} />
      <Whereabouts gazetteer={gazetteer} shared={shared} lookingBack={lookingBack} />
    </div>
  );
}
