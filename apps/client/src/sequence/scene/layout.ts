import { columnOf, GRID_SIZE, rowOf } from "@wardroom/games/sequence";

/** The wood and bare felt at each edge, as a part of the board's width or height. */
export const RIM = 0.028;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where things lie on a board of one size. Lengths are device pixels, so that edges fall between them. */
export class Layout {
  /** The shorter side of a square. */
  readonly unit: number;
  private readonly across: number;
  private readonly down: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.across = (width * (1 - 2 * RIM)) / GRID_SIZE;
    this.down = (height * (1 - 2 * RIM)) / GRID_SIZE;
    this.unit = Math.min(this.across, this.down);
  }

  cardAt(square: number): Box {
    const gap = this.unit * 0.07;
    return {
      x: Math.round(this.width * RIM + columnOf(square) * this.across + gap / 2),
      y: Math.round(this.height * RIM + rowOf(square) * this.down + gap / 2),
      width: Math.round(this.across - gap),
      height: Math.round(this.down - gap),
    };
  }

  centreOf(square: number): { x: number; y: number } {
    const { x, y, width, height } = this.cardAt(square);
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }
}
