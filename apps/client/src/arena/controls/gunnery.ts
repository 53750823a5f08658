import { bearingOf, nth, type Shot } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3 } from "three";
import type { CameraRig } from "../camera/camera-rig.ts";
import type { MatchLink } from "../net/match-link.ts";
import type { Aim, Trigger } from "../net/trigger.ts";
import type { Held } from "./held.ts";
import { keepInArc, Sight } from "./sight.ts";
import { Targeting } from "./targeting.ts";

const NEAREST_FOCUS_M = 40;

const line = new Vector3();
const direction = new Vec3();

/** A gunner's sight, target and choice of weapon. */
export class Gunnery {
  readonly sight = new Sight();
  readonly targeting: Targeting;
  readonly aimed: Aim = { yaw: 0, pitch: 0, fire: false, weapon: 0 };

  constructor(
    private readonly link: MatchLink,
    private readonly rig: CameraRig,
  ) {
    this.targeting = new Targeting(link, rig.camera);
    link.gunfire.listeners.add({
      onBeam: (shot) => this.feel(shot),
      onLaunch: ({ shot }) => this.feel(shot),
    });
  }

  /** The ready weapon's place in the turret. */
  get slot(): number {
    const { trigger } = this.link;
    return trigger ? trigger.gun.slots.indexOf(trigger.gun.slotOf(this.aimed.weapon) ?? trigger.slot) : 0;
  }

  /** An empty slot changes nothing. */
  select(slot: number): void {
    this.aimed.weapon = this.link.trigger?.gun.slots[slot]?.place ?? this.aimed.weapon;
  }

  cycle(step: 1 | -1): void {
    const count = this.link.trigger?.gun.slots.length ?? 1;
    this.select((this.slot + step + count) % count);
  }

  /** The camera is not at the muzzle, so the gun converges on the crosshair at the target's distance. */
  aim(trigger: Trigger, held: Held, elapsedMs: number): Aim {
    const { link, sight, rig, targeting } = this;
    const { ship, mount } = trigger;
    const pose = nth(link.poses, ship);
    const { spec } = nth(link.setup.ships, ship);
    sight.update(pose, spec, mount, held.leftRad(elapsedMs), held.upRad(elapsedMs));
    rig.followTurret(pose, spec, mount, sight.orientation);
    targeting.pick(trigger);

    line.set(0, 0, -Math.max(NEAREST_FOCUS_M, targeting.distanceM)).applyQuaternion(sight.orientation);
    keepInArc(line.add(rig.camera.position).sub(targeting.muzzle).normalize(), pose, spec, mount);
    bearingOf(direction.set(line.x, line.y, line.z), this.aimed);
    this.aimed.fire = held.has("fire");
    return this.aimed;
  }

  private feel({ ship, mount, weapon }: Shot): void {
    const { trigger, setup } = this.link;
    if (trigger?.ship === ship && trigger.mount === mount) this.rig.kick(nth(setup.weapons, weapon));
  }
}
