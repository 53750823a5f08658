import type { Point } from "@wardroom/games/pioneers";
import { Check, Maximize, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { useRoving } from "../../table/use-roving.ts";
import type { Viewpoint } from "./use-camera.ts";

const ZOOM_STEP = 1.5;
/** The corner of the view that the confirming button needs. */
const CONFIRM_PX = { width: 110, height: 90 };

export function ZoomButtons({ viewpoint: { zoomBy, fit } }: { viewpoint: Viewpoint }): ReactNode {
  const list = useRoving<HTMLDivElement>();
  return (
    <div ref={list} className="island-zoom">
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
  /** The ghost's, on the map. */
  place: Point;
  onClick: () => void;
}

/** Under the thumb, in a corner, so that it hides none of the hexes being chosen. It makes way for the ghost. */
export function Confirm({ viewpoint: { framing, camera }, place, onClick }: ConfirmProps): ReactNode {
  const { x, y } = framing.toScreen(camera, place);
  const inTheWay = x > framing.size.width - CONFIRM_PX.width && y > framing.size.height - CONFIRM_PX.height;
  return (
    <button className={`primary island-confirm ${inTheWay ? "aside" : ""}`} onClick={onClick}>
      <Check /> Confirm
    </button>
  );
}
