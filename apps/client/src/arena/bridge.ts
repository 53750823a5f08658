import { type Controls, type Missile, nth, shipOf } from "@wardroom/physics";
import { NO_SHIP } from "@wardroom/rooms/protocol";
import type { Vec3 } from "cannon-es";
import { reasonOf } from "../shell/attempt.ts";
import { CameraRig } from "./camera/camera-rig.ts";
import { CAMERA_NAMES, type CameraMode, CAMERAS, Gallery } from "./camera/gallery.ts";
import { type Action, type Post, type Role, WEAPON_ACTIONS, worksAt } from "./controls/actions.ts";
import { Gunnery } from "./controls/gunnery.ts";
import { Held } from "./controls/held.ts";
import { otherTurret, seatToSwapWith } from "./controls/seat-swap.ts";
import type { Sight } from "./controls/sight.ts";
import { Stick } from "./controls/stick.ts";
import { SWITCHES } from "./controls/switches.ts";
import type { Hands, MatchLink } from "./net/match-link.ts";
import type { Aim, Trigger } from "./net/trigger.ts";

const NOTICE_MS = 2500;
/** After a stall or a hidden tab, a held key does not swing the view by all of the lost time. */
const LONGEST_FRAME_MS = 250;

/** The player's place in a match: what they press becomes inputs, and what they ride becomes the camera. */
export class Bridge implements Hands {
  readonly held = new Held();
  readonly rig = new CameraRig();
  readonly stick = new Stick();
  readonly sight: Sight;
  /** Where a gunner must aim to hit their target, be it a ship or a missile. */
  readonly lead: Vec3;
  /** What a key has just done, or why it could not. */
  notice: string | undefined;
  /** For devices that have to be asked, since they send no events. */
  onFrameStart: ((nowMs: number) => void) | undefined;
  private readonly gunnery: Gunnery;
  private readonly gallery: Gallery;
  private lastPost: Post;
  private noticeMs = 0;
  private elapsedMs = 0;
  private frameAtMs: number | undefined;

  /** A `still` camera does not recoil. */
  constructor(
    readonly link: MatchLink,
    private readonly still: boolean = false,
  ) {
    this.gunnery = new Gunnery(link, this.rig);
    this.gallery = new Gallery(link, this.rig);
    this.sight = this.gunnery.sight;
    this.lead = this.gunnery.targeting.lead;
    this.lastPost = this.post;
  }

  get role(): Role {
    if (this.link.helm) return "pilot";
    return this.link.trigger ? "gunner" : "spectator";
  }

  get post(): Post {
    return this.role === "spectator" && this.camera === "free" ? "roamer" : this.role;
  }

  /** The ship that the camera rides, or last rode. */
  get followed(): number {
    return this.link.seat === undefined ? this.gallery.followed : shipOf(this.link.seat);
  }

  /** A spectator's choice. */
  get camera(): CameraMode {
    return this.gallery.mode;
  }

  set camera(mode: CameraMode) {
    this.gallery.mode = mode;
  }

  /** Whether the camera is in the followed ship. */
  get inside(): boolean {
    return this.rig.view === "inside" && (this.role !== "spectator" || this.camera === "follow");
  }

  /** The ready weapon's place in the turret. */
  get slot(): number {
    return this.gunnery.slot;
  }

  /** The enemy nearest to a gunner's crosshair, unless a missile is nearer. */
  get target(): number | undefined {
    return this.gunnery.targeting.ship;
  }

  get targetMissile(): Missile | undefined {
    return this.gunnery.targeting.missile;
  }

  /** The ship that a gunner's missile is locking on to. */
  get lock(): number | undefined {
    return this.link.trigger?.gun.lock;
  }

  frame(nowMs: number): void {
    const { link, held, rig, gallery } = this;
    const elapsedMs = (this.elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - (this.frameAtMs ?? nowMs)));
    this.frameAtMs = nowMs;
    if ((this.noticeMs -= elapsedMs) < 0) this.notice = undefined;
    if (this.post !== this.lastPost) held.releaseAll();
    this.lastPost = this.post;
    this.onFrameStart?.(nowMs);

    gallery.followed = this.followed;
    const sent = link.frame(nowMs, this);
    if (!link.trigger) this.gunnery.targeting.clear();
    if (link.helm) gallery.chase(elapsedMs);
    else if (!link.trigger) gallery.frame(held, elapsedMs);
    else if (!this.still) rig.showRecoil(elapsedMs);
    if (this.still || !link.trigger) rig.recoil = 0;
    rig.camera.updateMatrixWorld();
    if (sent > 0 || link.seat === undefined) held.forgetTaps();
    held.forgetLook();
  }

  controls(): Controls {
    return this.stick.read(this.held, this.elapsedMs);
  }

  aim(trigger: Trigger): Aim {
    return this.gunnery.aim(trigger, this.held, this.elapsedMs);
  }

  /** Does what happens once as a key goes down. What lasts while it is down is read from `held`. */
  press(action: Action): void {
    if (!worksAt(action, this.post)) return;
    const { rig, stick, sight, gunnery, gallery, link } = this;
    const flip = SWITCHES[action];
    if (flip) this.say(flip());
    else if (WEAPON_ACTIONS.includes(action)) gunnery.select(WEAPON_ACTIONS.indexOf(action));
    else if (action === "nextWeapon") gunnery.cycle(1);
    else if (action === "previousWeapon") gunnery.cycle(-1);
    else if (action === "view") rig.view = rig.view === "outside" ? "inside" : "outside";
    else if (action === "assist") stick.controls.assist = !stick.controls.assist;
    else if (action === "steady") sight.steady = !sight.steady;
    else if (action === "mark") this.mark();
    else if (action === "swap") this.swap();
    else if (action === "switchTurret" && link.seat !== undefined) this.swap(otherTurret(link.seat));
    else if (action === "camera") this.nextCamera();
    else if (action === "nextShip" || action === "previousShip") {
      this.camera = "follow";
      gallery.followNext(action === "nextShip" ? 1 : -1);
    }
  }

  /** `weapon` is its place among the match's weapons. */
  ready(weapon: number): void {
    if (this.link.trigger?.gun.slotOf(weapon)) this.gunnery.aimed.weapon = weapon;
  }

  follow(ship: number): void {
    this.gallery.followed = ship;
    this.camera = "follow";
  }

  /** Marks an enemy for the crew: unless told which, the one ahead. Marking it again takes the mark off. */
  mark(ship: number | undefined = this.target ?? this.gunnery.targeting.shipAhead(this.followed)): void {
    if (ship !== undefined) this.ask("mark", { ship: ship === this.link.mark?.ship ? NO_SHIP : ship });
  }

  swap(seat?: number): void {
    const { room, seat: own } = this.link;
    if (own !== undefined) this.ask("swap", { seat: seat ?? seatToSwapWith(room.state, own) });
  }

  private nextCamera(): void {
    this.camera = nth(CAMERAS, (CAMERAS.indexOf(this.camera) + 1) % CAMERAS.length);
    this.say(CAMERA_NAMES[this.camera]);
  }

  private ask(request: "mark" | "swap", details: object): void {
    this.link.room.request(request, details).catch((error: unknown) => this.say(reasonOf(error)));
  }

  private say(notice: string): void {
    this.notice = notice;
    this.noticeMs = NOTICE_MS;
  }
}
