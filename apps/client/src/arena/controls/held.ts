import type { Action } from "./keys.ts";

/** What the player is pressing, whatever the device. */
export class Held {
  /** Pixels that the pointer has moved since they were last taken. */
  readonly look = { x: 0, y: 0 };
  /** By physical key, because Shift can change a key's character while it is down. */
  private readonly down = new Map<string, Action>();
  /** A tap shorter than a tick still counts for one. */
  private readonly tapped = new Set<Action>();

  press(source: string, action: Action): void {
    this.down.set(source, action);
    this.tapped.add(action);
  }

  release(source: string): void {
    this.down.delete(source);
  }

  releaseAll(): void {
    this.down.clear();
    this.tapped.clear();
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  has(action: Action): boolean {
    if (this.tapped.has(action)) return true;
    for (const held of this.down.values()) if (held === action) return true;
    return false;
  }

  axis(negative: Action, positive: Action): number {
    return Number(this.has(positive)) - Number(this.has(negative));
  }
}
