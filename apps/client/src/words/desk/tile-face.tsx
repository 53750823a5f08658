import "./tile-face.css";
import { BLANK, type Kit, valueOf } from "@wardroom/games/words";
import type { ReactNode } from "react";

type Letters = Pick<Kit, "letters">;

export function tileName(tile: string): string {
  return tile === BLANK ? "Blank" : tile;
}

/** A wooden tile off the board. It is as wide as the CSS variable `--tile`. */
export function TileFace({ kit, tile }: { kit: Letters; tile: string }): ReactNode {
  return (
    <span className={tile === BLANK ? "words-tile blank" : "words-tile"} aria-hidden>
      {tile !== BLANK && (
        <>
          {tile}
          <sub>{valueOf(kit, tile)}</sub>
        </>
      )}
    </span>
  );
}

/** A rack that is only looked at. */
export function TileRow({ kit, tiles }: { kit: Letters; tiles: string }): ReactNode {
  return (
    <span className="words-tiles" role="img" aria-label={[...tiles].map(tileName).join(" ")}>
      {[...tiles].map((tile, index) => (
        <TileFace key={index} kit={kit} tile={tile} />
      ))}
    </span>
  );
}
