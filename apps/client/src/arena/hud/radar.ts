import { nth, PICKUP_KINDS } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3, type Vector3Like } from "three";
import type { Bridge } from "../bridge.ts";
import { liveryOf } from "../liveries.ts";
import { type Blip, DISC_SLANT, plot } from "./radar-plot.ts";

/** Drawn at twice the largest size that it is shown at. */
const SIDE_PX = 320;
const RADIUS_PX = 146;
const EMBLEM_UNITS = 16;
const BLIP_PX = { ship: 24, marked: 44, missile: 17, pickup: 18, viewer: 16 };

const COLOURS = {
  disc: "#0a1424cc",
  rings: "#a3b3cc66",
  viewer: "#f6efdf",
  marked: "#f3d08a",
  incoming: "#ff5a48",
  missile: "#a3b3cc",
  health: "#6fe0a4",
  power: "#c9a2ff",
};

/** In the same box as the ships' emblems. */
const SHAPES = {
  viewer: new Path2D("M8 1 14 15 8 11 2 15z"),
  marked: new Path2D("M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 1.2a6.8 6.8 0 1 1 0 13.6A6.8 6.8 0 0 1 8 1.2z"),
  missile: new Path2D("M8 0l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"),
  health: new Path2D("M6 1h4v5h5v4h-5v5H6v-5H1V6h5z"),
  power: new Path2D("M10 0 2 9h5l-1 7 8-9H9z"),
};

const point = new Vec3();
const seen = new Vector3();
const blip: Blip = { x: 0, footY: 0, y: 0 };

/** All round the camera, on a slanted disc. A stalk shows how far above or below the disc a thing is. */
export class Radar {
  readonly canvas = Object.assign(document.createElement("canvas"), { width: SIDE_PX, height: SIDE_PX });
  private readonly emblems: Path2D[];
  private readonly pen = this.canvas.getContext("2d");

  constructor(private readonly bridge: Bridge) {
    this.emblems = bridge.link.poses.map((_, ship) => new Path2D(liveryOf(ship).emblem));
  }

  update(): void {
    const { pen } = this;
    if (!pen || !this.canvas.isConnected) return;
    const { link, followed } = this.bridge;
    const { ships, pickups } = link.room.state;
    this.drawDisc(pen);
    for (let index = 0; index < PICKUP_KINDS.length; index++) {
      const kind = nth(PICKUP_KINDS, index);
      const pickup = nth(pickups, index);
      if (pickup.present) this.drawBlip(pen, pickup, SHAPES[kind], COLOURS[kind], BLIP_PX.pickup);
    }
    for (let ship = 0; ship < ships.length; ship++) {
      if (nth(ships, ship).hull === 0 || (ship === followed && link.seat !== undefined)) continue;
      const { position } = nth(link.poses, ship);
      this.drawBlip(pen, position, nth(this.emblems, ship), liveryOf(ship).colour, BLIP_PX.ship);
      if (link.mark?.ship === ship) stamp(pen, SHAPES.marked, COLOURS.marked, BLIP_PX.marked);
    }
    const { missiles } = link.gunfire.ballistics;
    for (let index = 0; index < missiles.length; index++) {
      const missile = nth(missiles, index);
      const colour = missile.quarry === followed ? COLOURS.incoming : COLOURS.missile;
      missile.positionAt(link.clock.shownMs, point);
      this.drawBlip(pen, point, SHAPES.missile, colour, BLIP_PX.missile);
    }
  }

  private drawDisc(pen: CanvasRenderingContext2D): void {
    centre(pen);
    pen.clearRect(-SIDE_PX / 2, -SIDE_PX / 2, SIDE_PX, SIDE_PX);
    pen.fillStyle = COLOURS.disc;
    pen.strokeStyle = COLOURS.rings;
    pen.lineWidth = 2;
    pen.beginPath();
    pen.ellipse(0, 0, RADIUS_PX, RADIUS_PX * DISC_SLANT, 0, 0, 2 * Math.PI);
    pen.fill();
    pen.ellipse(0, 0, RADIUS_PX / 2, (RADIUS_PX / 2) * DISC_SLANT, 0, 0, 2 * Math.PI);
    pen.lineTo(-RADIUS_PX, 0);
    pen.moveTo(0, 0);
    pen.lineTo(0, -RADIUS_PX * DISC_SLANT);
    pen.stroke();
    blip.x = blip.y = 0;
    stamp(pen, SHAPES.viewer, COLOURS.viewer, BLIP_PX.viewer);
  }

  private drawBlip(
    pen: CanvasRenderingContext2D,
    position: Vector3Like,
    shape: Path2D,
    colour: string,
    sizePx: number,
  ): void {
    const { x, y, footY } = plot(
      seen.copy(position).applyMatrix4(this.bridge.rig.camera.matrixWorldInverse),
      blip,
    );
    centre(pen);
    pen.fillStyle = colour;
    pen.fillRect(x * RADIUS_PX - 1.5, footY * RADIUS_PX, 3, (y - footY) * RADIUS_PX);
    pen.fillRect(x * RADIUS_PX - 5, footY * RADIUS_PX - 1.5, 10, 3);
    stamp(pen, shape, colour, sizePx);
  }
}

function centre(pen: CanvasRenderingContext2D): void {
  pen.setTransform(1, 0, 0, 1, SIDE_PX / 2, SIDE_PX / 2);
}

/** On the blip that was plotted last. */
function stamp(pen: CanvasRenderingContext2D, shape: Path2D, colour: string, sizePx: number): void {
  const scale = sizePx / EMBLEM_UNITS;
  const corner = (SIDE_PX - sizePx) / 2;
  pen.setTransform(scale, 0, 0, scale, corner + blip.x * RADIUS_PX, corner + blip.y * RADIUS_PX);
  pen.fillStyle = colour;
  pen.fill(shape);
}
