import {
  type Beam,
  type Bolt,
  type Missile,
  nth,
  PICKUP_KINDS,
  shipOf,
  type Shot,
  STRUCK,
} from "@wardroom/physics";
import type { ArenaState, HitState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { type Camera, Vector3 } from "three";
import type { GunfireListener } from "../net/gunfire.ts";
import type { MatchLink } from "../net/match-link.ts";
import type { NewsListener } from "../net/news.ts";
import type { Effects, Place } from "./effects.ts";
import type { SoundName } from "./sounds.ts";

/** The music keeps its drums for this long after a hit. */
const FIGHT_LINGERS_MS = 8000;
/** No two shots are quite alike, or a machine gun would buzz. */
const PITCH_SPREAD = 0.12;

const end = new Vec3();
const heard = new Vector3();

/** What happens out in the arena, heard from where the camera is. */
export class Cues implements GunfireListener, NewsListener {
  private readonly state: ArenaState;
  private hitAtMs = -Infinity;

  constructor(
    private readonly link: MatchLink,
    private readonly camera: Camera,
    private readonly effects: Pick<Effects, "play">,
  ) {
    this.state = link.room.state;
    link.gunfire.listeners.add(this);
    link.news.listeners.add(this);
  }

  get fighting(): boolean {
    return this.link.clock.shownMs < this.hitAtMs + FIGHT_LINGERS_MS;
  }

  onBeam(_: Shot, { from }: Beam): void {
    this.playAt("beam", from);
  }

  onLaunch({ shot, weapon }: Bolt | Missile): void {
    this.playOn(weapon.kind, shot.ship);
  }

  onEnd(projectile: Bolt | Missile): void {
    if (projectile.stopped && projectile.weapon.kind !== "bolt")
      this.playAt("burst", projectile.positionAt(projectile.endsAtMs, end));
  }

  onHit({ seat, target, struck }: Readonly<HitState>): void {
    const part = nth(STRUCK, struck);
    this.hitAtMs = this.link.clock.shownMs;
    if (part !== "missile") this.playOn(part, target);
    if (seat === this.link.seat) this.effects.play("scored");
  }

  /** Only those aboard feel it. It is all that is heard of a collision. */
  onHarm(ship: number): void {
    const { seat } = this.link;
    if (seat !== undefined && ship === shipOf(seat)) this.playOn("thud", ship);
  }

  onLoss(ship: number): void {
    this.playOn("explosion", ship);
  }

  onPickup(pickup: number): void {
    this.effects.play(nth(PICKUP_KINDS, pickup), this.placeOf(nth(this.state.pickups, pickup)));
  }

  dispose(): void {
    this.link.gunfire.listeners.delete(this);
    this.link.news.listeners.delete(this);
  }

  private playOn(name: SoundName, ship: number): void {
    this.playAt(name, nth(this.link.poses, ship).position);
  }

  private playAt(name: SoundName, point: Place): void {
    this.effects.play(name, this.placeOf(point), 1 + PITCH_SPREAD * (Math.random() - 0.5));
  }

  private placeOf(point: Place): Place {
    return this.camera.worldToLocal(heard.copy(point));
  }
}
