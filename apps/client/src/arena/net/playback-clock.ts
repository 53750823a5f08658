import type { RoomClock } from "@colyseus/sdk";
import { RENDER_DELAY_MS } from "@wardroom/rooms/protocol";

/** An early patch shows the true pace of the link, and a late one mostly shows jitter. */
const EARLY_WEIGHT = 0.3;
const LATE_WEIGHT = 0.02;
const EASING_MS = 300;
const JUMP_MS = 250;
/** Patches that stay this late for this long are no jitter: the server has stalled, and its match time has slipped. */
const SLIP = { lateMs: 50, forMs: 500 };

/**
 * The match time on screen: a smooth clock a little behind the patches as they arrive.
 *
 * It replaces the SDK's clock, which stamps each input with `serverNow() - renderDelay - smoothedRtt() / 2`.
 * Here that is exactly `shownMs`, so a shot is judged at the instant of the frame that it was aimed in. At
 * 100 m/s, each millisecond of difference would move the target by 10 cm.
 */
export class PlaybackClock implements RoomClock {
  /** Whole milliseconds, as in a timestamp. It changes only in `advance`, and never goes back. */
  shownMs = 0;
  private exactMs = 0;
  private newestMs = 0;
  private offsetMs: number | undefined;
  private advancedAtMs: number | undefined;
  private lateSinceMs: number | undefined;
  private roundTripMs = 0;

  advance(nowMs: number): void {
    if (this.offsetMs === undefined) return;
    const elapsedMs = nowMs - (this.advancedAtMs ?? nowMs);
    this.advancedAtMs = nowMs;
    this.exactMs += elapsedMs;
    const errorMs = nowMs + this.offsetMs - RENDER_DELAY_MS - this.exactMs;
    this.exactMs += Math.abs(errorMs) > JUMP_MS ? errorMs : errorMs * (1 - Math.exp(-elapsedMs / EASING_MS));
    this.shownMs = Math.max(this.shownMs, Math.min(this.newestMs, Math.round(this.exactMs)));
  }

  /** The SDK calls this with the time in each patch. */
  sample(matchMs: number, roundTripMs: number): void {
    if (roundTripMs >= 0) this.roundTripMs = roundTripMs;
    if (matchMs === this.newestMs) return;
    this.newestMs = matchMs;
    const nowMs = this.now();
    const offsetMs = matchMs - nowMs;
    this.offsetMs ??= offsetMs;
    const lateMs = this.offsetMs - offsetMs;
    this.lateSinceMs = lateMs > SLIP.lateMs ? (this.lateSinceMs ?? nowMs) : undefined;
    if (nowMs - (this.lateSinceMs ?? nowMs) > SLIP.forMs) this.offsetMs = offsetMs;
    else this.offsetMs -= lateMs * (lateMs < 0 ? EARLY_WEIGHT : LATE_WEIGHT);
  }

  now(): number {
    return performance.now();
  }

  serverNow(): number {
    return this.shownMs + RENDER_DELAY_MS;
  }

  renderNow(): number {
    return this.serverNow();
  }

  lastServerTime(): number {
    return this.newestMs;
  }

  rtt(): number {
    return this.roundTripMs;
  }

  /** Zero, because this clock follows arrivals: the latency is already in it. */
  smoothedRtt(): number {
    return 0;
  }

  jitter(): number {
    return 0;
  }
}
