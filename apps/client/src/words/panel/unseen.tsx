import { counted } from "@wardroom/games";
import { BLANK, tilesOn, wholeSet, without } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { TileFace, tileName } from "../desk/tile-face.tsx";
import type { Sitting } from "../sitting.ts";

/** The whole set, less the board and the rack that the viewer can see. */
export function Unseen({ box: { kit }, shared, viewer, paused }: Sitting): ReactNode {
  const { step, board, bagSize } = shared;
  if (paused && step.kind === "round") return <p className="quiet">The tiles are hidden during the pause.</p>;
  const rack = step.kind === "round" ? step.rack : (viewer?.own.rack ?? "");
  const unseen = [...(without(wholeSet(kit), tilesOn(board) + rack) ?? "")];
  const tiles = [...kit.letters.map(({ letter }) => letter), ...(kit.blanks > 0 ? [BLANK] : [])];
  return (
    <>
      <p className="quiet">
        {counted(unseen.length, "tile")} unseen, {bagSize} of them in the bag.
      </p>
      <ul className="words-unseen" aria-label="Unseen tiles">
        {tiles.map((tile) => {
          const count = unseen.filter((other) => other === tile).length;
          return (
            <li
              key={tile}
              aria-label={`${tileName(tile)}: ${count}`}
              className={count === 0 ? "gone" : undefined}
            >
              <TileFace kit={kit} tile={tile} />
              {count}
            </li>
          );
        })}
      </ul>
    </>
  );
}
