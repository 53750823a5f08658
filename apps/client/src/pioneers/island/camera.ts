import { clamp, type Point, type Size } from "../../table/screen-space.ts";
import type { Bounds } from "../art/stamp.ts";

/** The point of the map that is in the middle of the view, and the CSS pixels in one of the map's units. */
export interface Camera extends Point {
  zoom: number;
}

/** Zoomed right in, the view's shorter side still spans this much: a little over two hexes. */
const CLOSEST_SPAN = 380;
const MARGIN_PX = 3;

/** The cameras that are allowed over one island in one view. Screen points count from the view's top left. */
export class Framing {
  readonly fitted: Camera;
  readonly closestZoom: number;

  constructor(
    private readonly bounds: Bounds,
    readonly size: Size,
  ) {
    const { left, top, right, bottom } = bounds;
    const roomIn = (length: number): number => Math.max(1, length - 2 * MARGIN_PX);
    const [width, height] = [roomIn(size.width), roomIn(size.height)];
    this.closestZoom = Math.min(width, height) / CLOSEST_SPAN;
    const zoom = Math.min(width / (right - left), height / (bottom - top), this.closestZoom);
    this.fitted = { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
  }

  /** The middle of the view stays over the island, so it cannot be lost. */
  bounded({ x, y, zoom }: Camera): Camera {
    const { left, top, right, bottom } = this.bounds;
    return { x: clamp(x, left, right), y: clamp(y, top, bottom), zoom: this.boundedZoom(zoom) };
  }

  toScreen({ x, y, zoom }: Camera, point: Point): Point {
    return { x: (point.x - x) * zoom + this.size.width / 2, y: (point.y - y) * zoom + this.size.height / 2 };
  }

  toMap({ x, y, zoom }: Camera, point: Point): Point {
    return { x: (point.x - this.size.width / 2) / zoom + x, y: (point.y - this.size.height / 2) / zoom + y };
  }

  /** Zooms by `factor`, and carries what was on the screen at `from` to `to`: a drag, a pinch or a wheel. */
  moved(camera: Camera, from: Point, to: Point, factor: number): Camera {
    const held = this.toMap(camera, from);
    const zoom = this.boundedZoom(camera.zoom * factor);
    const offset = this.toMap({ x: 0, y: 0, zoom }, to);
    return this.bounded({ x: held.x - offset.x, y: held.y - offset.y, zoom });
  }

  shows(camera: Camera, point: Point): boolean {
    const { x, y } = this.toScreen(camera, point);
    return x >= 0 && y >= 0 && x <= this.size.width && y <= this.size.height;
  }

  private boundedZoom(zoom: number): number {
    return clamp(zoom, this.fitted.zoom, this.closestZoom);
  }
}
