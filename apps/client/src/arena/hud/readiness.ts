import { type Slot, TICK_HZ } from "@wardroom/physics";
import type { Trigger } from "../net/trigger.ts";

/** A quicker reload is just the weapon's rate of fire, and showing it would only flicker. */
const SLOW_RELOAD_TICKS = TICK_HZ / 2;

interface Advice {
  text: string;
  /** Whether waiting a moment, or holding the trigger, is not enough. */
  blocks: boolean;
}

const ADVICE = {
  arc: { text: "Out of arc", blocks: true },
  overheated: { text: "Overheated", blocks: true },
  ammo: { text: "No ammunition", blocks: true },
  power: { text: "No power", blocks: true },
  edge: { text: "Edge of arc", blocks: false },
  reloading: { text: "Reloading", blocks: false },
  blind: { text: "Nothing to lock on", blocks: false },
  sighted: { text: "Hold to lock", blocks: false },
  locking: { text: "Locking", blocks: false },
} satisfies Record<string, Advice>;

export function reloadedShare({ weapon, reloadTicks }: Slot): number {
  return weapon.reloadTicks < SLOW_RELOAD_TICKS ? 1 : 1 - reloadTicks / weapon.reloadTicks;
}

/** Why the ready weapon does not fire now, if anything stops it. `atEdge` is whether the arc holds the sight back. */
export function adviceFor(
  { gun, slot, supplies, inArc, sighted }: Trigger,
  atEdge: boolean,
): Readonly<Advice> | undefined {
  if (!inArc) return ADVICE.arc;
  const hindrance = gun.hindrance(slot, supplies.power);
  if (hindrance && (hindrance !== "reloading" || reloadedShare(slot) < 1)) return ADVICE[hindrance];
  if (atEdge && gun.charge === 0) return ADVICE.edge;
  if (slot.weapon.kind !== "missile") return undefined;
  if (sighted === undefined) return ADVICE.blind;
  return gun.charge > 0 ? ADVICE.locking : ADVICE.sighted;
}
