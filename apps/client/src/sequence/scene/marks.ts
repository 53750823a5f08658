import { type SequenceShared, SQUARES } from "@wardroom/games/sequence";
import type { Graphics } from "pixi.js";
import { liveryOf } from "../sides.ts";
import type { Layout } from "./layout.ts";

/** What the board suggests to its viewer. */
export interface Hints {
  side: number;
  /** Where something can be played now. */
  open: number[];
  /** Where the chosen or hovered card can go. */
  targets: number[];
  /** The square of a move that waits to be confirmed or answered. */
  pending: number | undefined;
}

const GLOW = "#ffc83d";
const LAST_MOVE = "#ff7a1a";
const SHADOW = "#04120e";

function traceCard(pen: Graphics, layout: Layout, square: number): Graphics {
  const { x, y, width, height } = layout.cardAt(square);
  return pen.roundRect(x, y, width, height, layout.unit * 0.09);
}

function dimAllBut(pen: Graphics, layout: Layout, lit: number[], alpha: number): void {
  for (const square of SQUARES) if (!lit.includes(square)) traceCard(pen, layout, square);
  pen.fill({ color: SHADOW, alpha });
}

/** Colour washed into the cards. It is multiplied, so that their ink stays dark. */
export function drawWashes(
  pen: Graphics,
  layout: Layout,
  shared: SequenceShared,
  hints: Hints | undefined,
): void {
  pen.clear();
  for (const square of hints?.open ?? []) traceCard(pen, layout, square).fill("#ffe58a");
  for (const { side, squares } of shared.sequences) {
    for (const square of squares)
      traceCard(pen, layout, square).fill({ color: liveryOf(side).colour, alpha: 0.5 });
  }
  if (shared.winningLine.length > 0) dimAllBut(pen, layout, shared.winningLine, 0.45);
  else if (hints?.targets.length) dimAllBut(pen, layout, hints.targets, 0.36);
}

function drawLastMove(pen: Graphics, layout: Layout, { last }: SequenceShared): void {
  if (!last || last.type === "discard") return;
  const { unit } = layout;
  traceCard(pen, layout, last.square).stroke({ color: LAST_MOVE, width: unit * 0.08 });
  if (last.type === "place") return;
  const { x, y } = layout.centreOf(last.square);
  // The ring that a removed chip leaves.
  pen.circle(x, y, unit * 0.36).stroke({ color: LAST_MOVE, width: unit * 0.05, alpha: 0.7 });
}

function drawSequences(pen: Graphics, layout: Layout, { sequences, ending }: SequenceShared): void {
  for (const { side, squares } of sequences) {
    const from = layout.centreOf(Math.min(...squares));
    const to = layout.centreOf(Math.max(...squares));
    const { shade } = liveryOf(side);
    const won = ending?.by === "sequence" && ending.side === side;
    const bands = won
      ? [
          { color: GLOW, width: 1.05, alpha: 0.4 },
          { color: GLOW, width: 0.42 },
          { color: "#fff6d8", width: 0.18 },
        ]
      : [
          { color: "#f0c560", width: 0.3 },
          { color: shade, width: 0.18 },
        ];
    for (const band of bands) {
      pen
        .moveTo(from.x, from.y)
        .lineTo(to.x, to.y)
        .stroke({ ...band, width: band.width * layout.unit, cap: "round" });
    }
  }
}

/** A turned-down corner, since the wash alone is only a colour. */
function drawDogEar(pen: Graphics, layout: Layout, square: number): void {
  const { x, y, width } = layout.cardAt(square);
  const [right, side] = [x + width, layout.unit * 0.3];
  pen.poly([right - side, y, right, y, right, y + side]).fill(SHADOW);
}

function drawHints(pen: Graphics, layout: Layout, shared: SequenceShared, hints: Hints): void {
  const { open, targets, pending } = hints;
  const outline = (square: number, color: string, width: number, alpha = 1): void => {
    traceCard(pen, layout, square).stroke({ color, alpha, width: width * layout.unit });
  };
  for (const square of targets.length > 0 ? targets : open) {
    drawDogEar(pen, layout, square);
    outline(square, GLOW, 0.04);
  }
  // A wild jack's many free squares would run together under the heavy outline.
  for (const square of targets.filter((target) => targets.length <= 2 || shared.chips[target] !== null)) {
    outline(square, GLOW, 0.26, 0.4);
    outline(square, GLOW, 0.1);
  }
  if (pending !== undefined) outline(pending, "#fff", 0.1);
}

/** Outlines and lines, which lie over the cards and under the chips. */
export function drawMarks(
  pen: Graphics,
  layout: Layout,
  shared: SequenceShared,
  hints: Hints | undefined,
): void {
  pen.clear();
  if (hints) drawHints(pen, layout, shared, hints);
  drawLastMove(pen, layout, shared);
  drawSequences(pen, layout, shared);
}
