import { useSyncExternalStore } from "react";
import type { Pad } from "./pad-map.ts";

export type Device = "keyboard" | "pad" | "touch";
type InHand = "keyboard" | "touch" | Pad;

const listeners = new Set<() => void>();
let inHand: InHand | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Prompts speak of whatever the player used last. */
export function pickUp(used: InHand): void {
  const same =
    typeof used === "object" && typeof inHand === "object" ? used.id === inHand.id : used === inHand;
  if (same) return;
  inHand = used;
  for (const listener of listeners) listener();
}

export function putDownPad(): void {
  if (typeof inHand === "object") pickUp(likeliest());
}

function likeliest(): InHand {
  return matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
}

export function useInHand(): InHand {
  return useSyncExternalStore(subscribe, () => (inHand ??= likeliest()));
}

export function useDevice(): Device {
  const used = useInHand();
  return typeof used === "object" ? "pad" : used;
}
