import {
  type PointerEvent as ReactPointerEvent,
  type TouchEvent,
  useEffect,
  useEffectEvent,
  useState,
} from "react";
import type { Point } from "../../table/screen-space.ts";
import type { Held } from "./hand.ts";

/** A press that strays no further than this is a tap. */
const SLOP_PX = 6;
/** A finger carries its tile this far above itself, where it can be seen. */
const LIFT_PX = 38;

export type Target =
  { kind: "square"; square: number } | { kind: "rack"; place: number } | { kind: "nowhere" };

/** A tile in the air. `at` is its middle, in the window. */
export interface Drag {
  held: Held;
  at: Point;
  target: Target;
}

interface Handlers {
  targetAt: (tile: Point, pointer: Point) => Target;
  onTap: (held: Held) => void;
  onDrop: (held: Held, target: Target) => void;
}

interface Press {
  held: Held;
  pointerId: number;
  from: Point;
}

/** The click that follows a finger's tap would land on whatever the tap has opened, such as a blank's letters. */
export function dropClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

export function useDrag({ targetAt, onTap, onDrop }: Handlers): {
  drag: Drag | undefined;
  pickUp: (held: Held, event: ReactPointerEvent) => void;
} {
  const [press, setPress] = useState<Press>();
  const [drag, setDrag] = useState<Drag>();

  const follow = useEffectEvent((event: PointerEvent) => {
    if (event.pointerId !== press?.pointerId) return;
    const { held, from } = press;
    const pointer = { x: event.clientX, y: event.clientY };
    const at = { x: pointer.x, y: pointer.y - (event.pointerType === "touch" ? LIFT_PX : 0) };
    const carried = drag !== undefined || Math.hypot(pointer.x - from.x, pointer.y - from.y) > SLOP_PX;
    if (event.type === "pointermove")
      return setDrag(carried ? { held, at, target: targetAt(at, pointer) } : undefined);
    setPress(undefined);
    setDrag(undefined);
    if (event.type === "pointercancel") return;
    if (carried) onDrop(held, targetAt(at, pointer));
    else onTap(held);
  });

  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => follow(event), { signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  return {
    drag,
    pickUp(held, event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setPress({ held, pointerId: event.pointerId, from: { x: event.clientX, y: event.clientY } });
    },
  };
}
