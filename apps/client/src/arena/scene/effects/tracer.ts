import { type Bolt, directionOf, Missile } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Color, Quaternion, Vector3 } from "three";
import { FIRE_TINT, PULSE_TINT } from "./bursts.ts";
import type { Effects } from "./effects.ts";
import { RING } from "./flares.ts";

const BOLT_LENGTH_M = 14;
const PULSE_TAIL_M = 26;
/** How long a shot takes to slide from the turret on this screen to its true path. */
const CONVERGE_MS = 350;
const SMOKE_MS = 1400;
const SMOKE_LEGS = 20;
const SMOKE = new Color(0.62, 0.6, 0.62);
const NOSE = new Vector3(0, 0, -1);

const scratch = new Vec3();
const head = new Vector3();
const tail = new Vector3();
const turn = new Quaternion();

/** The picture of one bolt, pulse or missile in flight. */
export class Tracer {
  projectile: Bolt | Missile | undefined;
  readonly colour = new Color();
  /** From its true place to the muzzle on screen, when it was first shown. */
  private readonly offset = new Vector3();
  private shownAtMs = 0;

  follow(projectile: Bolt | Missile, muzzle: Vector3, nowMs: number): void {
    this.projectile = projectile;
    this.shownAtMs = nowMs;
    this.offset.copy(muzzle).sub(projectile.positionAt(nowMs, scratch));
  }

  /** Returns whether there was anything left to draw. */
  draw(effects: Effects, nowMs: number): boolean {
    const { projectile } = this;
    if (!projectile) return false;
    const flying = nowMs < projectile.endsAtMs;
    if (projectile instanceof Missile) {
      if (flying) this.drawMissile(effects, projectile, nowMs);
      this.drawSmoke(effects, projectile, nowMs);
      return nowMs < projectile.endsAtMs + SMOKE_MS;
    }
    if (flying) this.drawBolt(effects, projectile, nowMs);
    return flying;
  }

  private drawBolt({ streaks, flares }: Effects, bolt: Bolt, nowMs: number): void {
    const pulse = bolt.weapon.kind === "pulse";
    const flownM = 0.2 + ((nowMs - this.shownAtMs) * bolt.weapon.speedMps) / 1000;
    this.placeAt(bolt, nowMs, head);
    tail.copy(directionOf(bolt.shot, scratch));
    tail.multiplyScalar(-Math.min(pulse ? PULSE_TAIL_M : BOLT_LENGTH_M, flownM)).add(head);
    if (pulse) {
      streaks.lay(head, tail, 1.2, PULSE_TINT, 1.3, 0, 0.2);
      flares.lay(head, 3.4, PULSE_TINT, 1.4);
      flares.lay(head, 2.2, PULSE_TINT, 0.8, RING);
    } else {
      streaks.lay(head, tail, 0.26, this.colour, 2.2, 0, 0.5);
      // Its gunner sees it end on, where a streak has no length.
      flares.lay(head, 0.75, this.colour, 1.2);
    }
  }

  private drawMissile({ missiles, flares, streaks }: Effects, missile: Missile, nowMs: number): void {
    this.placeAt(missile, nowMs, head);
    missiles.lay(head, turn.setFromUnitVectors(NOSE, tail.copy(missile.velocity).normalize()), 1);
    streaks.lay(head, tail.multiplyScalar(-6).add(head), 0.5, FIRE_TINT, 2.2, 0, 0.3);
    flares.lay(head, 2.6, FIRE_TINT, 1.2);
  }

  /** A missile remembers its path, so its smoke needs no record of its own. */
  private drawSmoke({ streaks }: Effects, missile: Missile, nowMs: number): void {
    const oldestMs = Math.max(this.shownAtMs, nowMs - SMOKE_MS);
    for (let fromMs = Math.min(nowMs, missile.endsAtMs); fromMs > oldestMs; fromMs -= SMOKE_MS / SMOKE_LEGS) {
      const toMs = Math.max(oldestMs, fromMs - SMOKE_MS / SMOKE_LEGS);
      const age = (nowMs - fromMs) / SMOKE_MS;
      const endAge = (nowMs - toMs) / SMOKE_MS;
      const radiusM = 0.35 + 1.6 * age;
      this.placeAt(missile, fromMs, head);
      this.placeAt(missile, toMs, tail);
      const taper = (0.35 + 1.6 * endAge) / radiusM;
      streaks.lay(head, tail, radiusM, SMOKE, 0.7 * (1 - age) ** 2, 0.7 * (1 - endAge) ** 2, taper);
    }
  }

  private placeAt(projectile: Bolt | Missile, timeMs: number, out: Vector3): void {
    const unconverged = Math.max(0, 1 - (timeMs - this.shownAtMs) / CONVERGE_MS);
    out.copy(projectile.positionAt(timeMs, scratch)).addScaledVector(this.offset, unconverged);
  }
}
