import "./board-view.css";
import { withTiles } from "@wardroom/games/words";
import { type PointerEvent, type ReactNode, type RefObject, useState } from "react";
import { Gesture } from "../../table/gesture.ts";
import { type Point, pointerIn } from "../../table/screen-space.ts";
import { BoardCanvas, type Layers } from "./board-canvas.tsx";
import { RIM } from "./camera.ts";
import { type Marking, Marks } from "./marks.tsx";
import { Squares } from "./squares.tsx";
import type { Viewpoint } from "./use-camera.ts";
import { dropClick } from "./use-drag.ts";

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  viewpoint: Viewpoint;
  layers: Layers;
  marking: Marking;
  /** Returns whether it has taken the press, which then does not move the board. */
  onPress: (square: number, event: PointerEvent) => boolean;
  onTap: (square: number) => void;
}

/** The board in its window, which a drag pans and a pinch zooms. */
export function BoardView({ ref, viewpoint, layers, marking, onPress, onTap }: Props): ReactNode {
  const { framing, camera, zoomed, gliding, move } = viewpoint;
  const { kit, board, laid } = layers;
  const [{ gesture, pointers }] = useState(() => ({ gesture: new Gesture(), pointers: new Set<number>() }));
  const pointOf = (event: PointerEvent): Point => pointerIn(event.currentTarget, event);

  function press(event: PointerEvent): void {
    const square = framing.squareAt(camera, pointOf(event));
    if (event.button !== 0 || (square !== undefined && event.isPrimary && onPress(square, event))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.add(event.pointerId);
    gesture.press(event.pointerId, pointOf(event), event.pointerType !== "mouse");
  }

  function drag(event: PointerEvent): void {
    const movement = gesture.move(event.pointerId, pointOf(event));
    if (movement) move(movement.from, movement.to, movement.factor);
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    gesture.release(event.pointerId);
    const square =
      event.type === "pointerup" && gesture.tap ? framing.squareAt(camera, gesture.tap) : undefined;
    if (square !== undefined) onTap(square);
  }

  // Inside these, 1em is a square.
  const place = {
    left: camera.x,
    top: camera.y,
    width: framing.columns * camera.side,
    height: framing.rows * camera.side,
    fontSize: camera.side,
    "--rim": `${RIM * camera.side}px`,
  };
  return (
    <div
      ref={ref}
      className="words-view"
      data-zoomed={zoomed}
      aria-busy={gliding}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
      onTouchEnd={dropClick}
    >
      <div className="words-felt" style={place}>
        <Squares kit={kit} letters={withTiles(board, laid).join("")} />
      </div>
      <BoardCanvas layers={layers} camera={camera} />
      <div className="words-marks" style={place} aria-hidden>
        <Marks columns={framing.columns} {...marking} />
      </div>
    </div>
  );
}
