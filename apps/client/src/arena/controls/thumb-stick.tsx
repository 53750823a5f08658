import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import type { Axis } from "./actions.ts";
import type { Held } from "./held.ts";
import { pastDeadZone } from "./pad-map.ts";

/** Wide, so that a thumb that means one axis does not work the other too. */
const DEAD_ZONE = 0.2;
/** How far the knob travels, as a share of the stick's width. */
const REACH = 0.36;

interface Props {
  held: Held;
  name: string;
  across: Axis;
  along: Axis;
  /** Round its rim: at the top, the sides and the bottom. */
  words: readonly [top: string, sides: string, bottom: string];
}

/** A stick on the screen. It follows the one finger that took hold of it. */
export function ThumbStick({ held, name, across, along, words }: Props): ReactNode {
  const knob = useRef<HTMLElement>(null);
  const finger = useRef<number>(undefined);

  useEffect(() => {
    function letGo(): void {
      finger.current = undefined;
      held.lean(across, 0);
      held.lean(along, 0);
      knob.current?.style.removeProperty("translate");
    }
    const base = knob.current?.parentElement;
    const onLost = ({ pointerId }: globalThis.PointerEvent): void => {
      if (pointerId === finger.current) letGo();
    };
    base?.addEventListener("lostpointercapture", onLost);
    held.onReleaseAll.add(letGo);
    return () => {
      base?.removeEventListener("lostpointercapture", onLost);
      held.onReleaseAll.delete(letGo);
      letGo();
    };
  }, [held, across, along]);

  function move({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void {
    if (pointerId !== finger.current) return;
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const reachPx = REACH * width;
    const [right, down] = [(clientX - x - width / 2) / reachPx, (clientY - y - width / 2) / reachPx];
    held.lean(across, pastDeadZone(right, DEAD_ZONE));
    held.lean(along, pastDeadZone(down, DEAD_ZONE));
    const shownPx = reachPx / Math.max(1, Math.hypot(right, down));
    knob.current?.style.setProperty("translate", `${right * shownPx}px ${down * shownPx}px`);
  }

  function grip(event: PointerEvent): void {
    finger.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  }

  const [top, sides, bottom] = words;
  return (
    <div
      className="thumb-stick"
      role="application"
      aria-label={name}
      onPointerDown={grip}
      onPointerMove={move}
    >
      <span>{top}</span>
      <span>{sides}</span>
      <span>{sides}</span>
      <span>{bottom}</span>
      <i ref={knob} />
    </div>
  );
}
