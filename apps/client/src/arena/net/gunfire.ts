import {
  type Ballistics,
  type Beam,
  type Bolt,
  Missile,
  nth,
  type Shot,
  type Weapon,
} from "@wardroom/physics";

/** A page that is not drawing, such as a hidden tab, forgets shots older than this. */
const STALE_MS = 1500;

export interface GunfireListener {
  onBeam?(shot: Shot, beam: Beam): void;
  onLaunch?(projectile: Bolt | Missile): void;
  onEnd?(projectile: Bolt | Missile): void;
}

/** Every shot on this page, traced with the server's own code. It shows what happens; it decides nothing. */
export class Gunfire {
  readonly listeners = new Set<GunfireListener>();
  /** Oldest first. */
  readonly flying: (Bolt | Missile)[] = [];
  private readonly waiting: Shot[] = [];

  constructor(
    private readonly weapons: readonly Weapon[],
    readonly ballistics: Ballistics,
  ) {}

  /** A shot can arrive before the screen has reached the moment when it was fired. */
  add(shot: Shot): void {
    while ((this.waiting[0] ?? shot).firedAtMs < shot.firedAtMs - STALE_MS) this.waiting.shift();
    this.waiting.push(shot);
  }

  /** The lists are compacted in place, because this runs in every frame. */
  advance(shownMs: number): void {
    const { waiting } = this;
    // As on the server, missiles move first, so that shots meet them where they now are.
    if (this.ballistics.missiles.length > 0) this.sweep(shownMs, true);
    let kept = 0;
    for (const shot of waiting) {
      if (shot.firedAtMs > shownMs) waiting[kept++] = shot;
      else this.fire(shot);
    }
    waiting.length = kept;
    this.sweep(shownMs, false);
  }

  private sweep(shownMs: number, onlyMissiles: boolean): void {
    const { flying } = this;
    let kept = 0;
    for (const projectile of flying) {
      const due = !onlyMissiles || projectile instanceof Missile;
      if (!due || !this.ballistics.sweep(projectile, shownMs)) flying[kept++] = projectile;
      else for (const listener of this.listeners) listener.onEnd?.(projectile);
    }
    flying.length = kept;
  }

  private fire(shot: Shot): void {
    const weapon = nth(this.weapons, shot.weapon);
    if (weapon.kind === "beam") {
      const beam = this.ballistics.traceBeam(shot, weapon);
      for (const listener of this.listeners) listener.onBeam?.(shot, beam);
    } else {
      const projectile = this.ballistics.launch(shot, weapon);
      this.flying.push(projectile);
      for (const listener of this.listeners) listener.onLaunch?.(projectile);
    }
  }
}
