import {
  type Board,
  BLANK,
  EMPTY,
  type Kit,
  letterAt,
  tileOf,
  valueOf,
  widthOf,
} from "@wardroom/games/words";
import type { ReactNode } from "react";
import { FELT, lookOf, STAR, WOOD } from "./premiums.ts";

/** Browsers letter tiny font sizes badly, so a square is not one unit. */
const SIDE = 40;
const RIM = 8;

function Tile({ letter, value }: { letter: string; value: number }): ReactNode {
  const blank = tileOf(letter) === BLANK;
  return (
    <>
      <rect x={1} y={1} width={38} height={38} rx={5} fill={WOOD.edge} />
      <rect x={1} y={1} width={38} height={35} rx={5} fill={WOOD.light} />
      {blank && <circle cx={20} cy={18.5} r={15} fill="none" stroke={WOOD.blankInk} strokeWidth={1.2} />}
      <text x={blank ? 20 : 18.5} y={27} fontSize={blank ? 22 : 25} fill={blank ? WOOD.blankInk : WOOD.ink}>
        {letter.toUpperCase()}
      </text>
      {!blank && (
        <text x={37} y={33.5} fontSize={10} textAnchor="end" fill={WOOD.ink}>
          {value}
        </text>
      )}
    </>
  );
}

function Square({ kit, square }: { kit: Kit; square: number }): ReactNode {
  const { colour, ink, label } = lookOf(letterAt(kit.premiums, square));
  return (
    <>
      <rect x={1} y={1} width={38} height={38} rx={4} fill={colour} />
      {square === kit.start ? (
        <path d={STAR} transform={`scale(${SIDE})`} fill={ink} />
      ) : (
        label && (
          <text x={20} y={26} fontSize={17} fill={ink}>
            {label}
          </text>
        )
      )}
    </>
  );
}

/** A still picture of a position. It scales to the box that it is given. */
export function BoardPicture({ kit, board }: { kit: Kit; board: Board }): ReactNode {
  const [columns, rows] = [widthOf(kit), kit.premiums.length];
  const [width, height] = [columns * SIDE + 2 * RIM, rows * SIDE + 2 * RIM];
  return (
    <svg
      className="words-picture"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`A board of ${columns} by ${rows} squares`}
      fontFamily="Barlow, system-ui, sans-serif"
      fontWeight={600}
      textAnchor="middle"
    >
      <rect width={width} height={height} rx={RIM} fill={FELT} />
      {Array.from({ length: columns * rows }, (_, square) => {
        const letter = letterAt(board, square);
        const [x, y] = [(square % columns) * SIDE + RIM, Math.floor(square / columns) * SIDE + RIM];
        return (
          <g key={square} transform={`translate(${x} ${y})`}>
            {letter === EMPTY ? (
              <Square kit={kit} square={square} />
            ) : (
              <Tile letter={letter} value={valueOf(kit, letter)} />
            )}
          </g>
        );
      })}
    </svg>
  );
}
