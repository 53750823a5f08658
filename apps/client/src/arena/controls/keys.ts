import type { Action, Post } from "./actions.ts";
import { actionFor, type Bindings } from "./bindings.ts";

type Stroke = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

const LABELS = new Map([
  [" ", "Space"],
  ["-", "−"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["Escape", "Esc"],
  ["PageUp", "Page up"],
  ["PageDown", "Page down"],
  ["Mouse0", "Click"],
  ["Mouse1", "Middle click"],
  ["Mouse2", "Right click"],
  ["Mouse3", "Mouse 4"],
  ["Mouse4", "Mouse 5"],
  ["WheelUp", "Wheel ↑"],
  ["WheelDown", "Wheel ↓"],
]);

export function keyLabel(key: string): string {
  if (/^\p{Lu}$/u.test(key)) return `Shift ${key}`;
  return LABELS.get(key) ?? (/^[^ß]$/u.test(key) ? key.toUpperCase() : key);
}

export function mouseKey({ button }: Pick<MouseEvent, "button">): string {
  return `Mouse${button}`;
}

export function wheelKey({ deltaY }: Pick<WheelEvent, "deltaY">): string {
  return deltaY < 0 ? "WheelUp" : "WheelDown";
}

/** What a stroke is remembered as. A capital means Shift, never Caps Lock. */
export function keyOf({ key, shiftKey }: Stroke): string {
  return key.length === 1 && !shiftKey ? key.toLowerCase() : key;
}

/** The digit or letter that the key has on an American keyboard, for layouts that cannot simply type it. */
function engraving({ key, code }: Stroke): string {
  if (code.startsWith("Digit")) return code.slice(-1);
  return code.startsWith("Key") && /^[^ -~]$/u.test(key) ? code.slice(-1).toLowerCase() : key;
}

/** A letter also works as a capital, unless the capital has an action of its own. */
export function actionOfStroke(keys: Bindings<string>, stroke: Stroke, post: Post): Action | undefined {
  const engraved = engraving(stroke);
  return (
    actionFor(keys, stroke.key, post) ??
    actionFor(keys, stroke.key.toLowerCase(), post) ??
    actionFor(keys, stroke.shiftKey ? engraved.toUpperCase() : engraved, post) ??
    actionFor(keys, engraved, post)
  );
}
