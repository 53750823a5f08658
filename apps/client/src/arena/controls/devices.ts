import type { Bridge } from "../bridge.ts";
import type { Action } from "./actions.ts";
import { actionFor } from "./bindings.ts";
import { pickUp } from "./device.ts";
import { Drag, lookBy } from "./drag.ts";
import { keyMap } from "./key-map.ts";
import { actionOfStroke, mouseKey, wheelKey } from "./keys.ts";
import { mapOf } from "./pad-map.ts";
import { Pads } from "./pads.ts";

/** A trackpad sends a stream of events for one flick. */
const WHEEL_STEP_MS = 150;

/** Keys belong to the page while the player types, is in a dialog, or presses a button by keyboard. */
function isForThePage(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return true;
  const owners = key === "Enter" || key === " " ? "input, dialog, button, a" : "input, dialog";
  // By its path, because the key may already have removed its target from the page.
  return event.composedPath().some((target) => target instanceof Element && target.matches(owners));
}

/** Feeds the keyboard, the mouse, a dragging finger and gamepads to the bridge. */
export class Devices {
  private readonly ending = new AbortController();
  private readonly drag: Drag;
  private readonly pads: Pads;
  private interrupted = false;
  private focused = true;
  private wheelAtMs = -Infinity;

  /** `onPress` hears of each action after the bridge has. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly bridge: Bridge,
    private readonly onPress: (action: Action) => void,
  ) {
    const { held } = bridge;
    const options = { signal: this.ending.signal };
    this.drag = new Drag(held);
    this.pads = new Pads(held, (source, pad, button) => {
      pickUp(pad);
      this.press(source, actionFor(mapOf(pad).buttons, button, bridge.post));
    });
    bridge.onFrameStart = (nowMs) => this.onFrameStart(nowMs);

    window.addEventListener("keydown", (event) => this.onKeyDown(event), options);
    window.addEventListener("keyup", (event) => this.onKeyUp(event), options);
    surface.addEventListener("pointerdown", (event) => this.onPointerDown(event), options);
    surface.addEventListener("pointermove", (event) => this.onPointerMove(event), options);
    // Pointer events tell only of the first button to go down and the last to come up.
    surface.addEventListener("mousedown", (event) => this.onMouseDown(event), options);
    window.addEventListener("mouseup", (event) => this.onMouseUp(event), options);
    surface.addEventListener("wheel", (event) => this.onWheel(event), { ...options, passive: true });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), options);

    window.addEventListener("blur", () => this.setFocused(false), options);
    window.addEventListener("focus", () => this.setFocused(true), options);
    window.addEventListener("pointercancel", () => held.releaseAll(), options);
    document.addEventListener("visibilitychange", () => held.releaseAll(), options);
    document.addEventListener("pointerlockchange", () => this.onLockChange(), options);
  }

  /** While a menu or the chat has the keyboard, nothing stays pressed. */
  interrupt(interrupted: boolean): void {
    this.interrupted = interrupted;
    if (interrupted) this.bridge.held.releaseAll();
  }

  dispose(): void {
    this.ending.abort();
    this.bridge.onFrameStart = undefined;
  }

  /** Whether the mouse aims or steers. A click then captures it, so that it can turn without end. */
  private get wantsPointer(): boolean {
    const { role } = this.bridge;
    return !this.interrupted && (role === "gunner" || (role === "pilot" && keyMap.value.mouseSteers));
  }

  private onFrameStart(nowMs: number): void {
    this.pads.poll(nowMs, this.focused && !this.interrupted);
    if (document.pointerLockElement && !this.wantsPointer) document.exitPointerLock();
  }

  private press(source: string, action: Action | undefined): void {
    if (!action) return;
    this.bridge.held.press(source, action);
    this.bridge.press(action);
    this.onPress(action);
  }

  private pressMouse(key: string): void {
    this.press(key, actionFor(keyMap.value.keys, key, this.bridge.post));
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (isForThePage(event)) return;
    const action = actionOfStroke(keyMap.value.keys, event, this.bridge.post);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    pickUp("keyboard");
    this.press(event.code, action);
  }

  /** A Mac says nothing of the keys that come up while Command is down. */
  private onKeyUp({ key, code }: KeyboardEvent): void {
    if (key === "Meta") this.bridge.held.releaseAll();
    else this.bridge.held.release(code);
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.pointerType === "mouse") return pickUp("keyboard");
    // Or a tap would be followed by a click of the mouse, and fire.
    event.preventDefault();
    pickUp("touch");
    this.drag.start(event);
  }

  private onPointerMove(event: PointerEvent): void {
    const { post, held } = this.bridge;
    if (event.pointerType !== "mouse") {
      if (post !== "pilot") this.drag.move(event);
      return;
    }
    // A loose mouse on its way to a button must not turn the ship or the free camera.
    const gripped = post === "gunner" || document.pointerLockElement !== null || event.buttons !== 0;
    if (gripped && (this.wantsPointer || post === "roamer")) lookBy(held, event.movementX, event.movementY);
  }

  private onMouseDown(event: MouseEvent): void {
    this.pressMouse(mouseKey(event));
    if (!this.wantsPointer || document.pointerLockElement) return;
    // A browser may refuse, as Chrome does just after Esc. Aiming works without the lock.
    Promise.resolve(this.surface.requestPointerLock()).catch(() => undefined);
  }

  private onMouseUp(event: MouseEvent): void {
    const key = mouseKey(event);
    // The side buttons would go back a page.
    if (event.button > 2 && actionFor(keyMap.value.keys, key, this.bridge.post)) event.preventDefault();
    this.bridge.held.release(key);
  }

  private onWheel(event: WheelEvent): void {
    if (event.deltaY === 0 || event.timeStamp - this.wheelAtMs < WHEEL_STEP_MS) return;
    this.wheelAtMs = event.timeStamp;
    this.pressMouse(wheelKey(event));
    this.bridge.held.release(wheelKey(event));
  }

  private setFocused(focused: boolean): void {
    this.focused = focused;
    if (!focused) this.bridge.held.releaseAll();
  }

  /** The browser keeps the Esc that frees the pointer, so losing it stands for that key. */
  private onLockChange(): void {
    if (document.pointerLockElement) return;
    this.bridge.held.releaseAll();
    if (this.wantsPointer) this.onPress("menu");
  }
}
