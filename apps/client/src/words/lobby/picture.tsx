import type { ReactNode } from "react";
import { FELT, lookOf, WOOD } from "../desk/premiums.ts";

const SIDE = 40;
const PREMIUMS = ["..t...d..", ".D...t..T", "d...D...d", ".t.d...D.", "T...d.t..", "..D....d."];
const TILES = [".........", "...W.....", "..WORDS..", "...R..E..", "...D..A..", "........."];
const VALUES: Readonly<Record<string, number>> = { W: 4, D: 2 };

function Square({ mark, letter }: { mark: string; letter: string }): ReactNode {
  const { colour, ink, label } = lookOf(mark);
  if (letter === ".") {
    return (
      <>
        <rect width={37} height={37} rx={4} fill={colour} />
        <text x={18.5} y={24} fontSize={14} fill={ink}>
          {label}
        </text>
      </>
    );
  }
  return (
    <>
      <rect width={38} height={39} rx={5} fill={WOOD.edge} />
      <rect y={-1} width={38} height={36} rx={5} fill={WOOD.light} />
      <text x={17.5} y={26} fontSize={25} fill={WOOD.ink}>
        {letter}
      </text>
      <text x={33} y={32} fontSize={10} fill={WOOD.ink}>
        {VALUES[letter] ?? 1}
      </text>
    </>
  );
}

export function Picture(): ReactNode {
  return (
    <svg
      viewBox="30 30 300 180"
      preserveAspectRatio="xMidYMid slice"
      fontWeight={600}
      textAnchor="middle"
      aria-hidden
    >
      <rect width={360} height={240} fill={FELT} />
      <g transform="rotate(-6 180 120)">
        {PREMIUMS.flatMap((marks, row) =>
          [...marks].map((mark, column) => (
            <g key={`${row} ${column}`} transform={`translate(${column * SIDE} ${row * SIDE})`}>
              <Square mark={mark} letter={TILES[row]?.[column] ?? "."} />
            </g>
          )),
        )}
      </g>
    </svg>
  );
}
