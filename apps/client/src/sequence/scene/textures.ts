import { type Card, GRID, indexOf, suitOf } from "@wardroom/games/sequence";
import { CanvasSource, Texture } from "pixi.js";
import { courtOf } from "../art/courts.ts";
import { COMPASS, GOLD, PAPER, PIPS, type Shape } from "../art/suits.ts";
import type { Livery } from "../sides.ts";
import { type Box, type Layout, RIM } from "./layout.ts";

// What never moves is painted once for each size of board, pixel for pixel, so it is sharp and costs one quad.

type Brush = CanvasRenderingContext2D;

export function indexFont(sizePx: number): string {
  return `600 ${sizePx}px "Barlow Condensed", sans-serif`;
}

function textureOf(width: number, height: number, paint: (brush: Brush) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d");
  if (brush) paint(brush);
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** About the centre `x`, `y`. */
function paintFigure(brush: Brush, shapes: readonly Shape[], x: number, y: number, size: number): void {
  brush.save();
  brush.translate(x - size / 2, y - size / 2);
  brush.scale(size / 100, size / 100);
  for (const { path, fill } of shapes) {
    brush.fillStyle = fill;
    brush.fill(new Path2D(path));
  }
  brush.restore();
}

function paintWood(brush: Brush, { width, height, unit }: Layout): void {
  const frame = rounded({ x: 0, y: 0, width, height }, unit * 0.24);
  const varnish = brush.createLinearGradient(0, 0, width, height);
  ["#8a5a30", "#633a1c", "#7d4e27", "#4e2c15"].forEach((tone, stop) => varnish.addColorStop(stop / 3, tone));
  brush.save();
  brush.clip(frame);
  brush.fillStyle = varnish;
  brush.fillRect(0, 0, width, height);
  brush.strokeStyle = "rgb(40 18 4 / 28%)";
  brush.lineWidth = unit * 0.015;
  for (let ring = 1; ring <= 5; ring++) {
    const inset = ring * unit * 0.04;
    brush.setLineDash([unit * (1 + ring * 0.7), unit * 0.5, unit * 0.4 * ring, unit * 0.9]);
    brush.stroke(
      rounded({ x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset }, unit * 0.15),
    );
  }
  brush.setLineDash([]);
  brush.strokeStyle = "rgb(255 220 160 / 30%)";
  brush.lineWidth = unit * 0.05;
  brush.stroke(frame);
  brush.restore();
}

function paintFelt(brush: Brush, { width, height, unit }: Layout): void {
  const [x, y] = [width * RIM - unit * 0.07, height * RIM - unit * 0.07];
  const felt = rounded({ x, y, width: width - 2 * x, height: height - 2 * y }, unit * 0.12);
  const light = brush.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, width * 0.75);
  light.addColorStop(0, "#1c6a4e");
  light.addColorStop(1, "#0c3c2d");
  brush.fillStyle = light;
  brush.fill(felt);
  brush.strokeStyle = GOLD;
  brush.lineWidth = unit * 0.025;
  brush.stroke(felt);
}

function paintCorner(brush: Brush, box: Box, unit: number): void {
  const outline = rounded(box, unit * 0.09);
  brush.fillStyle = "#14284a";
  brush.fill(outline);
  brush.strokeStyle = GOLD;
  brush.lineWidth = unit * 0.025;
  brush.stroke(outline);
  paintFigure(brush, COMPASS, box.x + box.width / 2, box.y + box.height / 2, unit * 0.74);
}

/** A square is too small for ten pips, so it has a large index and one large pip, or the court's portrait. */
function paintCard(brush: Brush, card: Card, box: Box, unit: number): void {
  const { x, y, width, height } = box;
  const pip = PIPS[suitOf(card)];
  const court = courtOf(card);
  brush.fillStyle = "rgb(0 0 0 / 35%)";
  brush.fill(rounded({ ...box, y: y + unit * 0.03 }, unit * 0.09));
  const paper = brush.createLinearGradient(x, y, x, y + height);
  paper.addColorStop(0, PAPER);
  paper.addColorStop(1, "#ebe2cb");
  brush.fillStyle = paper;
  brush.fill(rounded(box, unit * 0.09));

  brush.fillStyle = pip.fill;
  brush.font = indexFont(unit * 0.43);
  brush.textAlign = "center";
  brush.fillText(indexOf(card), x + unit * 0.21, Math.round(y + unit * 0.39), unit * 0.3);
  if (court) {
    paintFigure(brush, court, x + width - unit * 0.32, y + height - unit * 0.37, unit * 0.64);
    paintFigure(brush, [pip], x + unit * 0.2, y + unit * 0.59, unit * 0.25);
  } else {
    paintFigure(brush, [pip], x + unit * 0.2, y + unit * 0.56, unit * 0.18);
    paintFigure(brush, [pip], x + width - unit * 0.32, y + height - unit * 0.34, unit * 0.48);
  }
}

export function boardTexture(layout: Layout): Texture {
  return textureOf(layout.width, layout.height, (brush) => {
    paintWood(brush, layout);
    paintFelt(brush, layout);
    for (const [square, card] of GRID.entries()) {
      if (card) paintCard(brush, card, layout.cardAt(square), layout.unit);
      else paintCorner(brush, layout.cardAt(square), layout.unit);
    }
  });
}

/** A locked chip has a brass edge. */
export function chipTexture({ unit }: Layout, { colour, shade, emblem }: Livery, locked: boolean): Texture {
  const half = Math.ceil(unit * 0.55);
  return textureOf(half * 2, half * 2, (brush) => {
    const disc = (y: number, radius: number, fill: string | CanvasGradient): void => {
      brush.beginPath();
      brush.arc(0, y, radius, 0, 2 * Math.PI);
      brush.fillStyle = fill;
      brush.fill();
    };
    // The chip's radius is 20 from here on.
    brush.translate(half, half - unit * 0.02);
    brush.scale((unit * 0.39) / 20, (unit * 0.39) / 20);
    brush.save();
    Object.assign(brush, {
      shadowColor: "rgb(0 0 0 / 55%)",
      shadowBlur: unit * 0.07,
      shadowOffsetY: unit * 0.03,
    });
    disc(2, 20, locked ? "#8a6420" : shade);
    brush.restore();
    disc(0, 20, locked ? "#f0c560" : colour);
    if (locked) {
      disc(0, 16.5, colour);
    } else {
      const notch = (2 * Math.PI * 17.8) / 24;
      brush.setLineDash([notch, 2 * notch]);
      Object.assign(brush, { strokeStyle: PAPER, lineWidth: 3.6, lineDashOffset: notch / 2 });
      brush.beginPath();
      brush.arc(0, 0, 17.8, 0, 2 * Math.PI);
      brush.stroke();
    }
    disc(0, 13.6, shade);
    disc(0.5, 12.4, colour);
    const sheen = brush.createLinearGradient(-12, -20, 12, 20);
    sheen.addColorStop(0, "rgb(255 255 255 / 22%)");
    sheen.addColorStop(0.5, "rgb(255 255 255 / 0%)");
    sheen.addColorStop(1, "rgb(0 0 0 / 22%)");
    disc(0, 20, sheen);
    brush.translate(-8, -8);
    brush.fillStyle = PAPER;
    brush.fill(new Path2D(emblem));
  });
}
