import type { Held } from "./held.ts";
import { type Action, actionOf } from "./keys.ts";

const MAIN_BUTTON = 0;

export interface DeviceListener {
  onPress(action: Action): void;
  /** Whether the pointer aims. A click then captures it, so that it can turn without end. */
  wantsPointer(): boolean;
}

/** Keys belong to the page while the player types, is in a dialog, or presses a button by keyboard. */
function isForThePage({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  const activates = key === "Enter" || key === " ";
  return target.closest("input, dialog") !== null || (activates && target.matches("button, a"));
}

/** Feeds the keyboard and the pointer into `held` until `signal` aborts. */
export function listenToDevices(
  surface: HTMLElement,
  held: Held,
  listener: DeviceListener,
  signal: AbortSignal,
): void {
  const options = { signal };

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event.key);
    if (!action || isForThePage(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    held.press(event.code, action);
    listener.onPress(action);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== MAIN_BUTTON) return;
    held.press("pointer", "fire");
    if (event.pointerType !== "mouse" || !listener.wantsPointer() || document.pointerLockElement) return;
    // A browser may refuse, as Chrome does just after Esc. Aiming works without the lock.
    Promise.resolve(surface.requestPointerLock()).catch(() => undefined);
  }

  function onPointerMove({ movementX, movementY }: PointerEvent): void {
    if (!listener.wantsPointer()) return;
    held.look.x += movementX;
    held.look.y += movementY;
  }

  /** The browser keeps the Esc that frees the pointer, so losing it stands for that key. */
  function onLockChange(): void {
    if (!document.pointerLockElement && listener.wantsPointer()) listener.onPress("menu");
  }

  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("keyup", ({ code }) => held.release(code), options);
  window.addEventListener("blur", () => held.releaseAll(), options);
  window.addEventListener("pointerup", () => held.release("pointer"), options);
  window.addEventListener("pointercancel", () => held.release("pointer"), options);
  surface.addEventListener("pointerdown", onPointerDown, options);
  surface.addEventListener("pointermove", onPointerMove, options);
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  document.addEventListener("pointerlockchange", onLockChange, options);
}
