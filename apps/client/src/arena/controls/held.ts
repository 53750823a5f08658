import { clamp } from "@wardroom/physics";
import { type Action, ALL_ACTIONS, ALL_AXES, AXES, type Axis, recordOf } from "./actions.ts";

/** How fast a key, or a stick at its stop, turns the view. */
const AIM_RAD_PER_MS = 0.0014;

/** Half a push turns a quarter as fast, for fine aim. */
function turnRad(push: number, elapsedMs: number): number {
  return push * Math.abs(push) * AIM_RAD_PER_MS * elapsedMs;
}

/** What the player is pressing, whatever the device. */
export class Held {
  /** How far the mouse or a finger has turned the view in this frame. */
  readonly look = { rightRad: 0, downRad: 0 };
  /** From -1 to 1: the sticks of joysticks and gamepads, and those on the screen. */
  readonly pads = recordOf(ALL_AXES, () => 0);
  private readonly thumbs = recordOf(ALL_AXES, () => 0);
  /** By physical key, because Shift can change a key's character while it is down. */
  private readonly sources = new Map<string, Action>();
  private readonly counts = recordOf(ALL_ACTIONS, () => 0);
  /** A tap shorter than a tick still counts for one. */
  private readonly tapped = new Set<Action>();
  readonly onReleaseAll = new Set<() => void>();
  /** For what cannot wait for a frame. */
  readonly onChange = new Set<() => void>();

  press(source: string, action: Action): void {
    this.release(source);
    this.sources.set(source, action);
    this.counts[action]++;
    this.tapped.add(action);
    for (const listener of this.onChange) listener();
  }

  release(source: string): void {
    const action = this.sources.get(source);
    if (!action) return;
    this.counts[action]--;
    this.sources.delete(source);
    for (const listener of this.onChange) listener();
  }

  /** Moves a stick on the screen. */
  lean(axis: Axis, push: number): void {
    this.thumbs[axis] = push;
  }

  releaseAll(): void {
    for (const source of this.sources.keys()) this.release(source);
    for (const axis of ALL_AXES) this.pads[axis] = this.thumbs[axis] = 0;
    this.forgetTaps();
    this.forgetLook();
    for (const listener of this.onReleaseAll) listener();
  }

  forgetTaps(): void {
    // Clearing a set allocates, even an empty one.
    if (this.tapped.size > 0) this.tapped.clear();
  }

  forgetLook(): void {
    this.look.rightRad = this.look.downRad = 0;
  }

  isDown(action: Action): boolean {
    return this.counts[action] > 0;
  }

  has(action: Action): boolean {
    return this.isDown(action) || this.tapped.has(action);
  }

  axis(axis: Axis): number {
    const { low, high } = AXES[axis];
    const keys = Number(this.has(high)) - Number(this.has(low));
    return clamp(keys + this.pads[axis] + this.thumbs[axis], -1, 1);
  }

  /** How far every device together turns the view in this frame. */
  leftRad(elapsedMs: number): number {
    return -turnRad(this.axis("traverse"), elapsedMs) - this.look.rightRad;
  }

  upRad(elapsedMs: number): number {
    return -turnRad(this.axis("elevation"), elapsedMs) - this.look.downRad;
  }
}
