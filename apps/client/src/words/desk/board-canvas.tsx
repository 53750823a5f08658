import { type Board, EMPTY, type Kit, type Laid, letterAt, valueOf, widthOf } from "@wardroom/games/words";
import { type ReactNode, useEffect } from "react";
import { useStage } from "../../table/use-stage.tsx";
import type { Camera } from "./camera.ts";
import type { Finish } from "./paint.ts";
import { type Piece, Stage } from "./stage.ts";

export interface Layers {
  kit: Kit;
  board: Board;
  last: readonly Laid[];
  ghosts: readonly Laid[];
  laid: readonly Laid[];
}

/** From the bottom up. */
function piecesOf({ kit, board, last, ghosts, laid }: Layers): Piece[] {
  const width = widthOf(kit);
  const at = (square: number): Omit<Piece, "face"> => ({
    column: square % width,
    row: Math.floor(square / width),
  });
  const tile = ({ square, letter }: Laid, finish: Finish): Piece => ({
    ...at(square),
    face: { kind: "tile", letter, value: valueOf(kit, letter), finish },
  });
  const squares = Array.from({ length: width * board.length }, (_, square) => square);
  return [
    ...squares.map((square): Piece => ({
      ...at(square),
      face: { kind: "square", mark: letterAt(kit.premiums, square), start: square === kit.start },
    })),
    ...squares
      .map((square) => ({ square, letter: letterAt(board, square) }))
      .filter(({ letter }) => letter !== EMPTY)
      .map((played) => tile(played, last.some(({ square }) => square === played.square) ? "last" : "played")),
    ...ghosts.map((ghost) => tile(ghost, "ghost")),
    ...laid.map((own) => tile(own, "laid")),
  ];
}

export function BoardCanvas({ layers, camera }: { layers: Layers; camera: Camera }): ReactNode {
  const { host, stage, opening, failure } = useStage(Stage);
  useEffect(() => stage?.show(piecesOf(layers), camera), [stage, layers, camera]);

  return (
    <>
      <div ref={host} className="words-canvas" aria-busy={opening} />
      {failure}
    </>
  );
}
