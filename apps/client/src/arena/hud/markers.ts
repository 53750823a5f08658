import "./markers.css";
import { nth, shipOf } from "@wardroom/physics";
import type { HitState } from "@wardroom/rooms/protocol";
import { Vector3, type Vector3Like } from "three";
import type { Bridge } from "../bridge.ts";
import { liveryOf } from "../liveries.ts";
import { project, type Spot } from "./projection.ts";

const MIN_BRACKET_PX = 30;
const MAX_BRACKET_PX = 220;
/** A direction is marked as a point this far away. */
const FAR_M = 100_000;
const STILL_MPS = 1;
const FLASH = { keyframes: { opacity: [1, 0] }, ms: 350 };

const far = new Vector3();

function element(className: string, parent: Element): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** The marks that move with the picture. They change every frame, so they are plain elements and not React's. */
export class Markers {
  private readonly layer: HTMLElement;
  private readonly enemies: { mark: HTMLElement; label: HTMLElement }[];
  private readonly crosshair: HTMLElement;
  private readonly hit: HTMLElement;
  private readonly lead: HTMLElement;
  private readonly travel: HTMLElement;
  private readonly damage: HTMLElement;
  private size = { width: 0, height: 0 };
  private last: { ship: number; hull: number } | undefined;

  constructor(
    surface: HTMLElement,
    private readonly bridge: Bridge,
  ) {
    this.layer = element("markers", surface);
    this.layer.ariaHidden = "true";
    this.damage = element("damage", this.layer);
    this.enemies = bridge.link.poses.map((_, ship) => {
      const mark = element("mark enemy", this.layer);
      mark.style.setProperty("--livery", liveryOf(ship).colour);
      return { mark, label: element("label", mark) };
    });
    this.travel = element("mark travel", this.layer);
    this.lead = element("mark lead", this.layer);
    this.crosshair = element("mark crosshair", this.layer);
    this.hit = element("hit", this.crosshair);
    bridge.link.news.listeners.add({ onHit: (hit) => this.confirm(hit) });
  }

  update(): void {
    const { link, followed, target, lead } = this.bridge;
    const { velocity, quaternion } = nth(link.poses, followed);
    const live = link.room.state.phase === "playing";
    this.size = { width: this.layer.clientWidth, height: this.layer.clientHeight };
    this.layer.hidden = !live;
    if (!live) return;

    for (let ship = 0; ship < this.enemies.length; ship++) this.markEnemy(ship);
    this.place(this.travel, velocity.length() > STILL_MPS && this.towards(far.copy(velocity)));
    const leadSpot = target !== undefined && link.trigger?.slot.weapon.kind === "bolt" && this.spotOf(lead);
    this.place(this.lead, leadSpot && leadSpot.onScreen && leadSpot);

    const { helm, trigger } = link;
    const aim = trigger ? this.bridge.sight.orientation : quaternion;
    this.place(
      this.crosshair,
      (helm ?? trigger) !== undefined && this.towards(far.set(0, 0, -1).applyQuaternion(aim)),
    );
    this.crosshair.classList.toggle("nose", helm !== undefined);
    this.crosshair.classList.toggle("blocked", trigger?.inArc === false);
    this.crosshair.classList.toggle("overheated", trigger?.gun.overheated === true);
    this.showDamage();
  }

  dispose(): void {
    this.layer.remove();
  }

  private markEnemy(ship: number): void {
    const { link, followed } = this.bridge;
    const { mark, label } = nth(this.enemies, ship);
    const { hull } = nth(link.room.state.ships, ship);
    const { position } = nth(link.poses, ship);
    const spot = ship !== followed && hull > 0 && this.spotOf(position);
    this.place(mark, spot);
    if (!spot) return;
    const acrossPx = Math.min(
      MAX_BRACKET_PX,
      Math.max(MIN_BRACKET_PX, 2.6 * nth(link.setup.ships, ship).spec.radiusM * spot.pixelsPerMetre),
    );
    mark.style.setProperty("--across", `${acrossPx}px`);
    mark.style.setProperty("--hull", String(hull / nth(link.setup.ships, ship).spec.hull));
    const text = `${liveryOf(ship).name} ${Math.round(position.distanceTo(nth(link.poses, followed).position))} m`;
    if (label.textContent !== text) label.textContent = text;
  }

  private place(mark: HTMLElement, spot: Spot | false): void {
    mark.hidden = !spot;
    if (!spot) return;
    mark.style.translate = `${spot.x}px ${spot.y}px`;
    mark.classList.toggle("off-screen", !spot.onScreen);
    if (!spot.onScreen) mark.style.setProperty("--angle", `${Math.atan2(spot.y, spot.x)}rad`);
  }

  private spotOf(point: Vector3Like): Spot {
    return project(point, this.bridge.rig.camera, this.size.width, this.size.height);
  }

  private towards(direction: Vector3): Spot {
    return this.spotOf(direction.setLength(FAR_M).add(this.bridge.rig.camera.position));
  }

  /** A gunner sees their own hits confirmed, and a pilot those of the whole crew. */
  private confirm({ seat }: Readonly<HitState>): void {
    const { link, followed } = this.bridge;
    if (link.helm ? shipOf(seat) === followed : seat === link.seat)
      this.hit.animate(FLASH.keyframes, FLASH.ms);
  }

  private showDamage(): void {
    const { link, followed } = this.bridge;
    const { hull } = nth(link.room.state.ships, followed);
    const hurt = this.last?.ship === followed && hull < this.last.hull && link.seat !== undefined;
    if (hurt && !matchMedia("(prefers-reduced-motion)").matches)
      this.damage.animate(FLASH.keyframes, FLASH.ms);
    this.last = { ship: followed, hull };
  }
}
