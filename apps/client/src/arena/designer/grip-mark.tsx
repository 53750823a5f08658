import { Crosshair, RotateCw, Scaling } from "lucide-react";
import type { PointerEvent, ReactNode } from "react";
import type { Grip } from "./grips.ts";
import { lineThrough, onPaper, type View } from "./projection.ts";

const GRIPS = {
  size: { title: "Drag to size", Icon: Scaling },
  turn: { title: "Drag to turn", Icon: RotateCw },
  pivot: { title: "Drag to move the pivot", Icon: Crosshair },
};

interface Props {
  grip: Grip;
  view: View;
  /** It keeps its size on the screen, however many metres a pixel is. */
  pixelM: number;
  onGrab: (event: PointerEvent) => void;
}

export function GripMark({ grip, view, pixelM, onGrab }: Props): ReactNode {
  const { title, Icon } = GRIPS[grip.does];
  return (
    <>
      <path className="track" d={lineThrough([grip.stem, grip.at], view)} />
      <g
        className="grip"
        data-does={grip.does}
        transform={`translate(${onPaper(grip.at, view).join()}) scale(${pixelM})`}
        onPointerDown={onGrab}
      >
        <title>{title}</title>
        <circle r="11" />
        <Icon x="-7" y="-7" size={14} />
      </g>
    </>
  );
}
