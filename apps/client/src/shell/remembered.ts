import { useSyncExternalStore } from "react";

/** Settings that this browser keeps. Where storage is refused, or holds something unreadable, the defaults stand. */
export class Remembered<Value extends object> {
  private kept: Value | undefined;
  private readonly listeners = new Set<() => void>();

  /** `shape` must make a whole value from `{}`. */
  constructor(
    private readonly key: string,
    private readonly shape: { parse(stored: object): Value },
  ) {}

  /** The same object until the next change, so a frame loop can read it freely. */
  get value(): Readonly<Value> {
    return (this.kept ??= this.load());
  }

  change(changes: Partial<Value>): void {
    this.kept = { ...this.value, ...changes };
    for (const listener of this.listeners) listener();
    try {
      localStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // They last until the page closes.
    }
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private load(): Value {
    try {
      return this.shape.parse(JSON.parse(localStorage.getItem(this.key) ?? "{}") as object);
    } catch {
      return this.shape.parse({});
    }
  }
}

export function useRemembered<Value extends object>(remembered: Remembered<Value>): Readonly<Value> {
  return useSyncExternalStore(remembered.subscribe, () => remembered.value);
}
