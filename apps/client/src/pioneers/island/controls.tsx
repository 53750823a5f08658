import type { Point } from "@wardroom/games/pioneers";
import { Check, Maximize, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import type { Viewpoint } from "./use-camera.ts";

const ZOOM_STEP = 1.5;
const CONFIRM_PX = { width: 112, height: 44, margin: 4 };

export function ZoomButtons({ viewpoint: { zoomBy, fit } }: { viewpoint: Viewpoint }): ReactNode {
  return (
    <div className="island-zoom">
      <IconButton label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
        <Plus />
      </IconButton>
      <IconButton label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
        <Minus />
      </IconButton>
      <IconButton label="Fit the island" onClick={fit}>
        <Maximize />
      </IconButton>
    </div>
  );
}

interface ConfirmProps {
  viewpoint: Viewpoint;
  /** On the map, and how far the ghost spreads from there. */
  place: Point;
  clearance: number;
  onClick: () => void;
}

/** Above the ghost, where the finger does not hide it, or below when there is no room. It never leaves the view. */
export function Confirm({
  viewpoint: { framing, camera },
  place,
  clearance,
  onClick,
}: ConfirmProps): ReactNode {
  const { width, height, margin } = CONFIRM_PX;
  const { x, y } = framing.toScreen(camera, place);
  const gap = clearance * camera.zoom + 2 * margin;
  const within = (wanted: number, room: number): number => Math.max(margin, Math.min(wanted, room - margin));
  const left = within(x - width / 2, framing.size.width - width);
  const top = within(y - gap - height >= margin ? y - gap - height : y + gap, framing.size.height - height);
  return (
    <button className="primary island-confirm" style={{ left, top, width, height }} onClick={onClick}>
      <Check /> Confirm
    </button>
  );
}
