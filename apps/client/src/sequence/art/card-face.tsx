import { type Card, indexOf, type Rank, rankOf, suitOf } from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import { courtOf } from "./courts.ts";
import { COMPASS, GOLD, PAPER, PIPS, type Shape } from "./suits.ts";

/** The heights of the pips, from -1 to 1, in the two outer columns and in the middle one. */
const PIP_ROWS: Partial<Record<Rank, { outer: number[]; middle: number[] }>> = {
  2: { outer: [], middle: [-1, 1] },
  3: { outer: [], middle: [-1, 0, 1] },
  4: { outer: [-1, 1], middle: [] },
  5: { outer: [-1, 1], middle: [0] },
  6: { outer: [-1, 0, 1], middle: [] },
  7: { outer: [-1, 0, 1], middle: [-0.5] },
  8: { outer: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { outer: [-1, -0.33, 0.33, 1], middle: [0] },
  T: { outer: [-1, -0.33, 0.33, 1], middle: [-0.67, 0.67] },
};

interface FigureProps {
  shapes: readonly Shape[];
  /** The centre. */
  x: number;
  y: number;
  size: number;
  inverted?: boolean;
}

function Figure({ shapes, x, y, size, inverted }: FigureProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${(inverted ? -size : size) / 100}) translate(-50 -50)`}>
      {shapes.map(({ path, fill }) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}

function Middle({ card }: { card: Card }): ReactNode {
  const pip = [PIPS[suitOf(card)]];
  const court = courtOf(card);
  const rows = PIP_ROWS[rankOf(card)];
  if (court) {
    return (
      <>
        <Figure shapes={court} x={52} y={48} size={52} />
        <Figure shapes={court} x={48} y={92} size={52} inverted />
      </>
    );
  }
  if (!rows) return <Figure shapes={pip} x={50} y={70} size={48} />;
  const columns = [
    { x: 38, heights: rows.outer },
    { x: 50, heights: rows.middle },
    { x: 62, heights: rows.outer },
  ];
  const size = 26 - 2.6 * rows.outer.length;
  return columns.flatMap(({ x, heights }) =>
    heights.map((at) => (
      <Figure key={`${x} ${at}`} shapes={pip} x={x} y={70 + at * 42} size={size} inverted={at > 0} />
    )),
  );
}

/** A card of 100 by 140 units, for use inside an `<svg>`. */
export function CardArt({ card }: { card: Card }): ReactNode {
  const pip = PIPS[suitOf(card)];
  return (
    <>
      <rect x="0.5" y="0.5" width="99" height="139" rx="9" fill={PAPER} stroke="#c9bd9f" />
      <Middle card={card} />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 70)`}>
          <text className="sequence-index" x="16" y="31" fill={pip.fill}>
            {indexOf(card)}
          </text>
          <Figure shapes={[pip]} x={16} y={46} size={20} />
        </g>
      ))}
    </>
  );
}

/** With no card, its back. */
export function CardFace({ card }: { card?: Card }): ReactNode {
  return (
    <svg className="sequence-face" viewBox="0 0 100 140" aria-hidden>
      {card ? (
        <CardArt card={card} />
      ) : (
        <>
          <rect width="100" height="140" rx="9" fill={PAPER} />
          <rect x="5" y="5" width="90" height="130" rx="6" fill="#1a2c49" />
          <rect x="11" y="11" width="78" height="118" rx="3" fill="none" stroke={GOLD} strokeWidth="1.5" />
          <Figure shapes={COMPASS} x={50} y={70} size={60} />
        </>
      )}
    </svg>
  );
}
