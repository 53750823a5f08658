import { BLANK, tileOf } from "@wardroom/games/words";
import { lookOf, STAR, WOOD } from "./premiums.ts";

/** `laid` is not yet played, `last` was played last, and a `ghost` is only suggested. */
export type Finish = "played" | "last" | "laid" | "ghost";

/** What is on one square's texture. */
export type Face =
  | { kind: "square"; mark: string; start: boolean }
  | { kind: "tile"; letter: string; value: number; finish: Finish };

type Brush = CanvasRenderingContext2D;

/** Faces are painted in a box of this side. */
const SIDE = 100;
/** On a square of fewer CSS pixels, a premium is abbreviated. */
const SPELLED_OUT_PX = 44;

const FINISHES: Record<Finish, { light: string; dark: string; edge: string; ink: string }> = {
  played: WOOD,
  last: { ...WOOD, light: "#ffdf85", dark: "#f0b947", edge: "#a8741a" },
  laid: { ...WOOD, light: "#fffdf4", dark: "#f8ebcb", edge: "#c2a066" },
  ghost: { light: "#d5f7ec", dark: "#9fe3cf", edge: "#4fa58e", ink: "#0b3b30" },
};

export function fontOf(px: number): string {
  return `600 ${px}px Barlow, system-ui, sans-serif`;
}

function slab(
  brush: Brush,
  fill: string | CanvasGradient,
  top: number,
  height: number,
  radius: number,
): void {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.roundRect(3, top, SIDE - 6, height, radius);
  brush.fill();
}

function write(brush: Brush, text: string, px: number, x: number, y: number, room = 84): void {
  brush.font = fontOf(px);
  brush.fillText(text, x, y, room);
}

function paintSquare(brush: Brush, mark: string, start: boolean, cssPx: number): void {
  const { colour, ink, label } = lookOf(mark);
  slab(brush, colour, 3, 94, 9);
  // The shade under the top edge sinks the square into the felt.
  const shade = brush.createLinearGradient(0, 3, 0, 22);
  shade.addColorStop(0, "rgb(0 0 0 / 18%)");
  shade.addColorStop(1, "rgb(0 0 0 / 0%)");
  slab(brush, shade, 3, 94, 9);
  brush.fillStyle = ink;
  if (start) {
    brush.scale(SIDE, SIDE);
    brush.fill(new Path2D(STAR));
  } else if (label && cssPx >= SPELLED_OUT_PX) {
    write(brush, `${label.charAt(0)}×`, 38, 50, 51);
    write(brush, label.endsWith("W") ? "WORD" : "LETTER", 21, 50, 76);
  } else write(brush, label, cssPx < 30 ? 46 : 38, 50, cssPx < 30 ? 66 : 64);
}

/** Each letter has its own grain, so that a word does not look printed. */
function paintGrain(brush: Brush, seed: number): void {
  brush.save();
  brush.clip();
  brush.strokeStyle = "rgb(150 100 40 / 10%)";
  for (let line = 0; line < 8; line++) {
    const wobble = Math.sin(seed * 12.9 + line * 4.7);
    const x = line * 13 + wobble * 5;
    brush.lineWidth = 1.8 + wobble;
    brush.beginPath();
    brush.moveTo(x, 0);
    brush.bezierCurveTo(x + wobble * 6, 30, x - 4, 60, x + 4, SIDE);
    brush.stroke();
  }
  brush.restore();
}

/** Tells the finishes apart without their colours: it is solid on the last play, and broken on what is not played. */
function paintRim(brush: Brush, colour: string, dashes: number[]): void {
  brush.save();
  brush.strokeStyle = colour;
  brush.lineWidth = 4;
  brush.setLineDash(dashes);
  brush.beginPath();
  brush.roundRect(4, 4, SIDE - 8, 90, 12);
  brush.stroke();
  brush.restore();
}

function paintTile(brush: Brush, letter: string, value: number, finish: Finish): void {
  const { light, dark, edge, ink } = FINISHES[finish];
  const wood = brush.createLinearGradient(30, 0, 70, SIDE);
  wood.addColorStop(0, light);
  wood.addColorStop(1, dark);
  slab(brush, "rgb(0 0 0 / 40%)", 8, 92, 13);
  slab(brush, edge, 4, 93, 12);
  slab(brush, "#fffaf0", 2, 40, 12);
  slab(brush, wood, 4, 86, 12);
  if (finish !== "ghost") paintGrain(brush, letter.charCodeAt(0));
  if (finish !== "played") paintRim(brush, ink, finish === "last" ? [] : [14, 10]);

  if (tileOf(letter) === BLANK) {
    brush.fillStyle = brush.strokeStyle = WOOD.blankInk;
    brush.lineWidth = 3;
    brush.beginPath();
    brush.arc(50, 47, 37, 0, 2 * Math.PI);
    brush.stroke();
    write(brush, letter.toUpperCase(), 54, 50, 66);
    return;
  }
  brush.fillStyle = ink;
  write(brush, letter, 64, value > 9 ? 41 : 46, 68);
  brush.textAlign = "right";
  write(brush, String(value), 27, 93, 84, 26);
}

/** `pixels` is the side in the device's pixels. */
export function painted(face: Face, pixels: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const brush = canvas.getContext("2d") as Brush;
  brush.scale(pixels / SIDE, pixels / SIDE);
  brush.textAlign = "center";
  if (face.kind === "square") paintSquare(brush, face.mark, face.start, pixels / devicePixelRatio);
  else paintTile(brush, face.letter, face.value, face.finish);
  return canvas;
}
