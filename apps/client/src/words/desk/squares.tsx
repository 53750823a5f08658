import { EMPTY, type Kit, squareName, widthOf } from "@wardroom/games/words";
import { memo, type ReactNode } from "react";
import { squareInWords } from "./reading.ts";

/** What the canvas shows, for screen readers, and the letters and numbers on the frame. `letters` is by square. */
export const Squares = memo(function Squares({ kit, letters }: { kit: Kit; letters: string }): ReactNode {
  const width = widthOf(kit);
  const columns = Array.from({ length: width }, (_, column) => column);
  return (
    <>
      <div className="letters" aria-hidden>
        {columns.map((column) => (
          <span key={column}>{squareName(kit, column).charAt(0)}</span>
        ))}
      </div>
      <div className="numbers" aria-hidden>
        {kit.premiums.map((_, row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div className="squares" role="table" aria-label="Board">
        {kit.premiums.map((_, row) => (
          <div key={row} role="row">
            {columns.map((column) => {
              const square = row * width + column;
              const [name, letter] = [squareName(kit, square), letters.charAt(square)];
              return (
                <div
                  key={column}
                  role="cell"
                  data-square={name}
                  data-letter={letter === EMPTY ? undefined : letter}
                >
                  <p className="spoken">{squareInWords(kit, square, letter)}</p>
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </>
  );
});
