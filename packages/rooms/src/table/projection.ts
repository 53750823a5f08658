import type { MapSchema } from "@colyseus/schema";
import { dequal } from "dequal/lite";

type Parts = Record<string, unknown>;

const FIELD_NAME = /^[a-z]\w*$/i;

/** Whether its parts can stand for it: there must be some, and a path must be able to name them. */
function hasParts(value: unknown): value is Parts {
  if (typeof value !== "object" || value === null) return false;
  const keys = Object.keys(value);
  return keys.length > 0 && (Array.isArray(value) || keys.every((key) => FIELD_NAME.test(key)));
}

/**
 * Keeps a map of paths to JSON equal to a plain object, for `readProjection`. So one schema serves every game, and a
 * move sends only what it changed. Paths cost bytes too, so a nested value is split only once it changes in part.
 */
export class Projection {
  private shown: Parts = {};

  constructor(private readonly entries: MapSchema<string>) {}

  /** The object is kept, so nobody may change it afterwards. */
  show(value: object): void {
    this.writeParts("", this.shown, value as Parts);
    this.shown = value as Parts;
  }

  private writeParts(prefix: string, before: Parts, after: Parts): void {
    for (const key of Object.keys(before)) if (!(key in after)) this.erase(prefix + key, before[key]);
    for (const key of Object.keys(after)) {
      if (!dequal(before[key], after[key])) this.write(prefix + key, before[key], after[key]);
    }
  }

  private write(path: string, before: unknown, after: unknown): void {
    const wasSplit = before !== undefined && !this.entries.has(path);
    if (!hasParts(after) || !this.shouldSplit(path, before, after)) {
      if (wasSplit) this.erase(path, before);
      this.entries.set(path, JSON.stringify(after));
    } else if (wasSplit) this.writeParts(`${path}.`, before as Parts, after);
    else {
      this.erase(path, before);
      this.writeParts(`${path}.`, {}, after);
    }
  }

  private shouldSplit(path: string, before: unknown, after: Parts): boolean {
    const isField = !path.includes(".");
    if (before === undefined) return isField;
    if (!hasParts(before) || Array.isArray(before) !== Array.isArray(after)) return false;
    // The lists inside a field are short, and change whole.
    if (Array.isArray(after) && !isField) return false;
    return !this.entries.has(path) || Object.keys(after).some((key) => dequal(before[key], after[key]));
  }

  private erase(path: string, before: unknown): void {
    if (this.entries.has(path)) this.entries.delete(path);
    else if (hasParts(before))
      for (const key of Object.keys(before)) this.erase(`${path}.${key}`, before[key]);
  }
}
