import { clamp, type Gunner, type GunOrder } from "@wardroom/physics";
import { MAX_REWIND_MS } from "../protocol/arena.ts";
import type { InputQueue } from "./input-queue.ts";

const MAX_CREDIT_TICKS = 10;

/**
 * A person's inputs as a gunner. Each is used as soon as it arrives and passes one tick of the gun, so that the
 * page's copy of the gun stays in step. Ticks are the currency: sending faster cannot shoot faster.
 */
export class RemoteGunner implements Gunner {
  private creditTicks = 0;
  private last: GunOrder = { yaw: 0, pitch: 0, fire: false, weapon: 0, seenAtMs: 0 };
  private lastShotAtMs = 0;

  constructor(private readonly queue: InputQueue) {}

  orders(nowMs: number): GunOrder[] {
    const { queue } = this;
    const orders: GunOrder[] = [];
    this.creditTicks++;
    while (queue.size > this.creditTicks) queue.next();
    for (let input = queue.next(); input; input = queue.next()) {
      const { aimYaw, aimPitch, fire, weapon } = input;
      this.last = {
        yaw: aimYaw,
        pitch: aimPitch,
        fire,
        weapon,
        seenAtMs: fire ? this.shotTime(nowMs) : nowMs,
      };
      orders.push(this.last);
    }
    // A gun cools even while its gunner is silent.
    if (this.creditTicks - orders.length > MAX_CREDIT_TICKS) orders.push({ ...this.last, fire: false });
    this.creditTicks -= orders.length;
    return orders;
  }

  /** A timestamp is believed only within the rewind window, and never earlier than the shot before. */
  private shotTime(nowMs: number): number {
    const claimedMs = this.queue.renderTime > 0 ? Math.round(this.queue.renderTime) : nowMs;
    this.lastShotAtMs = clamp(claimedMs, Math.max(this.lastShotAtMs, nowMs - MAX_REWIND_MS), nowMs);
    return this.lastShotAtMs;
  }
}
