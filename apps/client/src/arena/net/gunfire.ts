import { type Ballistics, type Beam, type Bolt, nth, type Shot, WEAPONS } from "@wardroom/physics";

/** A page that is not drawing, such as a hidden tab, forgets shots older than this. */
const STALE_MS = 1500;

export interface GunfireListener {
  onBeam?(shot: Shot, beam: Beam): void;
  onBolt?(bolt: Bolt): void;
  onBoltEnd?(bolt: Bolt): void;
}

/** Every shot on this page, traced with the server's own code. It shows what happens; it decides nothing. */
export class Gunfire {
  readonly listeners = new Set<GunfireListener>();
  private waiting: Shot[] = [];
  private readonly bolts = new Set<Bolt>();

  constructor(private readonly ballistics: Ballistics) {}

  /** A shot can arrive before the screen has reached the moment when it was fired. */
  add(shot: Shot): void {
    this.waiting = this.waiting.filter(({ firedAtMs }) => firedAtMs > shot.firedAtMs - STALE_MS);
    this.waiting.push(shot);
  }

  advance(shownMs: number): void {
    if (this.waiting.length > 0) {
      for (const shot of this.waiting) if (shot.firedAtMs <= shownMs) this.fire(shot);
      this.waiting = this.waiting.filter(({ firedAtMs }) => firedAtMs > shownMs);
    }
    for (const bolt of this.bolts) {
      if (!this.ballistics.sweep(bolt, shownMs)) continue;
      this.bolts.delete(bolt);
      for (const listener of this.listeners) listener.onBoltEnd?.(bolt);
    }
  }

  private fire(shot: Shot): void {
    const weapon = nth(WEAPONS, shot.weapon);
    if (weapon.kind === "beam") {
      const beam = this.ballistics.traceBeam(shot, weapon);
      for (const listener of this.listeners) listener.onBeam?.(shot, beam);
    } else {
      const bolt = this.ballistics.launch(shot, weapon);
      this.bolts.add(bolt);
      for (const listener of this.listeners) listener.onBolt?.(bolt);
    }
  }
}
