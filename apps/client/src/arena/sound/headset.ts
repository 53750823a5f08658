import { COUNTDOWN_MS, nth, shipOf } from "@wardroom/physics";
import type { Mark } from "@wardroom/rooms/protocol";
import { threatTo } from "../hud/threats.ts";
import type { MatchLink } from "../net/match-link.ts";
import type { Trigger } from "../net/trigger.ts";
import type { Effects } from "./effects.ts";

const CHARGE_EVERY_MS = 110;
const WARNING_EVERY_MS = 450;

/** The tones that only this player hears: the countdown, their own gun's state, and their ship's warnings. */
export class Headset {
  private count: number | undefined;
  private chargeAtMs = 0;
  private warningAtMs = 0;
  private overheated = false;
  private shielded = false;
  private mark: Mark | undefined;

  constructor(
    private readonly link: MatchLink,
    private readonly effects: Pick<Effects, "play">,
  ) {}

  update(): void {
    const { seat, trigger, mark, clock } = this.link;
    this.countDown(clock.shownMs);
    if (trigger) this.followGun(trigger, clock.shownMs);
    if (seat !== undefined) this.warn(shipOf(seat), clock.shownMs);
    if (mark && mark.ship !== this.mark?.ship) this.effects.play("marked");
    this.mark = mark;
  }

  /** Someone who arrives in the middle of the fight hears none of it. */
  private countDown(nowMs: number): void {
    const count = Math.max(0, Math.ceil((COUNTDOWN_MS - nowMs) / 1000));
    if (count < (this.count ?? 0)) this.effects.play(count > 0 ? "count" : "fight");
    this.count = count;
  }

  private followGun({ gun, slot }: Trigger, nowMs: number): void {
    if (gun.overheated && !this.overheated) this.effects.play("overheated");
    this.overheated = gun.overheated;
    if (gun.charge === 0 || nowMs < this.chargeAtMs) return;
    this.chargeAtMs = nowMs + CHARGE_EVERY_MS;
    // It has risen by an octave when the shot leaves.
    this.effects.play(slot.weapon.kind === "missile" ? "locking" : "charging", undefined, 2 ** gun.charge);
  }

  private warn(ship: number, nowMs: number): void {
    const { shield } = nth(this.link.room.state.ships, ship);
    if (this.shielded && shield === 0) this.effects.play("shieldDown");
    this.shielded = shield > 0;
    if (nowMs < this.warningAtMs) return;
    this.warningAtMs = nowMs + WARNING_EVERY_MS;
    const threat = threatTo(this.link, ship);
    if (threat) this.effects.play(threat.kind === "missile" ? "incoming" : "lockedOn");
  }
}
