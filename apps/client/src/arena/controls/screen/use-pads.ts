import { dequal } from "dequal/lite";
import { useEffect, useEffectEvent, useState } from "react";
import type { Pad } from "../pad-map.ts";
import { pluggedPads } from "../pads.ts";

/** A copy, because some browsers change a gamepad in place. Rounded, so that jitter redraws nothing. */
function snapshotOf({ id, mapping, axes, buttons }: Pad): Pad {
  return {
    id,
    mapping,
    axes: axes.map((reading) => Math.round(100 * reading) / 100),
    buttons: buttons.map(({ pressed }) => ({ pressed })),
  };
}

function snapshots(): Pad[] {
  return pluggedPads().flatMap((pad) => (pad ? [snapshotOf(pad)] : []));
}

/** Calls `onChange` in each frame in which any device reads differently from the last. */
function usePadChanges(onChange: (pads: Pad[], before: Pad[]) => void): void {
  const tell = useEffectEvent(onChange);
  useEffect(() => {
    let before = snapshots();
    let frame = requestAnimationFrame(function look() {
      const pads = snapshots();
      if (!dequal(pads, before)) tell(pads, before);
      before = pads;
      frame = requestAnimationFrame(look);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}

export function usePads(): Pad[] {
  const [pads, setPads] = useState(snapshots);
  usePadChanges(setPads);
  return pads;
}

/** The same, for one device. */
export function usePadChange({ id }: Pad, onChange: (pad: Pad, before: Pad) => void): void {
  usePadChanges((...both) => {
    const [pad, before] = both.map((pads) => pads.find((each) => each.id === id));
    if (pad && before) onChange(pad, before);
  });
}
