import { clamp, type Point, type Size } from "../../table/screen-space.ts";

/** Where the first square's corner is in the view, and the side of a square, in CSS pixels. */
export interface Camera extends Point {
  side: number;
}

/** The frame round the squares, which carries their letters and numbers, in squares. */
export const RIM = 0.46;
/** A finger hits a square of this side. */
export const FINGER_PX = 42;
const CLOSEST_PX = 72;
/** A small board does not swell beyond this. */
const LARGEST_FIT_PX = 96;

/** The cameras that are allowed over one board in one view. */
export class Framing {
  readonly fitted: Camera;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly view: Size,
  ) {
    const side = Math.min(view.width / (columns + 2 * RIM), view.height / (rows + 2 * RIM), LARGEST_FIT_PX);
    this.fitted = this.placed({ x: 0, y: 0, side: Math.max(1, side) });
  }

  bounded(camera: Camera): Camera {
    return this.placed({ ...camera, side: this.boundedSide(camera.side) });
  }

  /** Zooms by `factor`, and carries what was at `from` to `to`: a drag or a pinch. */
  moved(camera: Camera, from: Point, to: Point, factor: number): Camera {
    const side = this.boundedSide(camera.side * factor);
    const grown = side / camera.side;
    return this.placed({
      x: to.x - (from.x - camera.x) * grown,
      y: to.y - (from.y - camera.y) * grown,
      side,
    });
  }

  centreOf({ x, y, side }: Camera, square: number): Point {
    return {
      x: x + ((square % this.columns) + 0.5) * side,
      y: y + (Math.floor(square / this.columns) + 0.5) * side,
    };
  }

  /** Only a square that can be seen. */
  squareAt({ x, y, side }: Camera, point: Point): number | undefined {
    const [column, row] = [Math.floor((point.x - x) / side), Math.floor((point.y - y) / side)];
    const inView = point.x >= 0 && point.y >= 0 && point.x < this.view.width && point.y < this.view.height;
    const onBoard = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inView && onBoard ? row * this.columns + column : undefined;
  }

  /** Close enough for a finger, with the square in the middle. */
  closeUp(square: number): Camera {
    const middle = { x: this.view.width / 2, y: this.view.height / 2 };
    return this.moved(this.fitted, this.centreOf(this.fitted, square), middle, FINGER_PX / this.fitted.side);
  }

  /** Pans as little as shows the square with its neighbours. */
  revealing(camera: Camera, square: number): Camera {
    const from = this.centreOf(camera, square);
    const margin = 1.6 * camera.side;
    const { width, height } = this.view;
    const to = { x: clamp(from.x, margin, width - margin), y: clamp(from.y, margin, height - margin) };
    return this.moved(camera, from, to, 1);
  }

  private boundedSide(side: number): number {
    return clamp(side, this.fitted.side, Math.max(this.fitted.side, CLOSEST_PX));
  }

  /** Along each axis, the board is centred if it fits, and otherwise leaves no gap at either end. */
  private placed({ x, y, side }: Camera): Camera {
    const along = (start: number, squares: number, room: number): number =>
      (squares + 2 * RIM) * side <= room
        ? (room - squares * side) / 2
        : clamp(start, room - (squares + RIM) * side, RIM * side);
    return { x: along(x, this.columns, this.view.width), y: along(y, this.rows, this.view.height), side };
  }
}
