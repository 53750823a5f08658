import { type RefObject, useEffect, useMemo, useState } from "react";
import { Gesture, type Movement } from "../../table/gesture.ts";
import { type Point, pointerIn } from "../../table/screen-space.ts";
import { useSize } from "../../table/use-size.ts";
import type { Bounds } from "../art/stamp.ts";
import { type Camera, Framing } from "./camera.ts";

/** The scrolling, in pixels, that doubles the zoom. A touchpad's pinch comes as a wheel with Ctrl, in small steps. */
const WHEEL_PX = { plain: 350, pinch: 90 };
const LINE_PX = 33;

export interface Viewpoint {
  framing: Framing;
  camera: Camera;
  gesture: Gesture;
  zoomBy: (factor: number) => void;
  reveal: (point: Point) => void;
  fit: () => void;
}

/** Zooming all the way out fits the island again. */
function after(
  framing: Framing,
  chosen: Camera | undefined,
  { from, to, factor }: Movement,
): Camera | undefined {
  const camera = framing.moved(framing.bounded(chosen ?? framing.fitted), from, to, factor);
  return factor < 1 && from === to && camera.zoom === framing.fitted.zoom ? undefined : camera;
}

/** Pans and zooms by the drags, pinches and wheels that start on `surface` or on anything in it. */
export function useCamera(surface: RefObject<HTMLElement | null>, bounds: Bounds): Viewpoint {
  const size = useSize(surface);
  const framing = useMemo(() => new Framing(bounds, size), [bounds, size]);
  const [chosen, setChosen] = useState<Camera>();
  const [gesture] = useState(() => new Gesture());
  const camera = useMemo(() => framing.bounded(chosen ?? framing.fitted), [framing, chosen]);

  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const move = (movement: Movement): void => setChosen((before) => after(framing, before, movement));
    const pressed = (event: PointerEvent): void => {
      if (event.button === 0)
        gesture.press(event.pointerId, pointerIn(element, event), event.pointerType !== "mouse");
    };
    const dragged = (event: PointerEvent): void => {
      const movement = event.buttons > 0 && gesture.move(event.pointerId, pointerIn(element, event));
      if (!movement) return;
      element.setPointerCapture(event.pointerId);
      move(movement);
    };
    const released = (event: PointerEvent): void => gesture.release(event.pointerId);
    const wheeled = (event: WheelEvent): void => {
      event.preventDefault();
      const px = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX);
      const point = pointerIn(element, event);
      move({
        from: point,
        to: point,
        factor: 2 ** (-px / (event.ctrlKey ? WHEEL_PX.pinch : WHEEL_PX.plain)),
      });
    };
    element.addEventListener("pointerdown", pressed, { signal });
    element.addEventListener("wheel", wheeled, { signal, passive: false });
    // On the window, because a pointer may leave the island before it has gone far enough to be a drag.
    addEventListener("pointermove", dragged, { signal });
    addEventListener("pointerup", released, { signal });
    addEventListener("pointercancel", released, { signal });
    return () => leaving.abort();
  }, [surface, framing, gesture]);

  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    framing,
    camera,
    gesture,
    zoomBy: (factor) => setChosen(after(framing, chosen, { from: middle, to: middle, factor })),
    reveal: (point) => framing.shows(camera, point) || setChosen({ ...point, zoom: camera.zoom }),
    fit: () => setChosen(undefined),
  };
}
