import { nth } from "@wardroom/physics";
import { ALL_AXES } from "./actions.ts";
import { pickUp, putDownPad } from "./device.ts";
import type { Held } from "./held.ts";
import { deflectionOf, mapOf, type Pad } from "./pad-map.ts";

/** Asking allocates, so with nothing plugged in it is done seldom. */
const SEARCH_EVERY_MS = 500;
/** A stick that is pushed past this has been picked up. */
const PICKED_UP = 0.5;
const NO_PADS: readonly null[] = [];

/** Some browsers offer gamepads only to a secure page. */
export function padsAreOffered(): boolean {
  return "getGamepads" in navigator;
}

export function pluggedPads(): readonly (Pad | null)[] {
  return padsAreOffered() ? navigator.getGamepads() : NO_PADS;
}

interface Port {
  pressed: boolean[];
  pushed: boolean;
}

/** Reads every joystick and gamepad into `held`, once a frame. A stick and a separate throttle add up. */
export class Pads {
  private readonly ports: (Port | undefined)[] = [];
  private searchAtMs = 0;

  constructor(
    private readonly held: Held,
    private readonly onButton: (source: string, pad: Pad, button: number) => void,
  ) {}

  /** While not `heeded`, buttons are still followed, so that one held down all along does not count later. */
  poll(nowMs: number, heeded: boolean): void {
    if (nowMs < this.searchAtMs) return;
    const { held, ports } = this;
    const pads = pluggedPads();
    let found = false;
    for (const axis of ALL_AXES) held.pads[axis] = 0;
    for (let index = 0; index < Math.max(pads.length, ports.length); index++) {
      const pad = pads[index];
      if (pad) this.read(pad, index, heeded);
      else if (ports[index]) this.unplug(index);
      found ||= Boolean(pad);
    }
    if (!found) this.searchAtMs = nowMs + SEARCH_EVERY_MS;
  }

  private read(pad: Pad, index: number, heeded: boolean): void {
    const port = (this.ports[index] ??= { pressed: [], pushed: false });
    for (let button = 0; button < pad.buttons.length; button++) {
      const { pressed } = nth(pad.buttons, button);
      if (pressed === (port.pressed[button] ?? false)) continue;
      port.pressed[button] = pressed;
      const source = `Pad${index}:${button}`;
      if (!pressed) this.held.release(source);
      else if (heeded) this.onButton(source, pad, button);
    }
    if (!heeded) return;
    const map = mapOf(pad);
    let pushed = false;
    for (const axis of ALL_AXES) {
      const deflection = deflectionOf(pad, map, axis);
      this.held.pads[axis] += deflection;
      pushed ||= Math.abs(deflection) > PICKED_UP;
    }
    if (pushed && !port.pushed) pickUp(pad);
    port.pushed = pushed;
  }

  private unplug(index: number): void {
    this.ports[index] = undefined;
    this.held.releaseAll();
    putDownPad();
  }
}
