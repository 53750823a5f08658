import { useState } from "react";
import type { Table } from "./table-state.ts";

export interface Hotseat {
  /** The seat whose secrets may be on screen. */
  seat: number | undefined;
  /** The seat that the device must be passed to first. */
  next: number | undefined;
  reveal: () => void;
}

/** With several seats on one device, a hand shows only from when its player asks until their turn ends. */
export function useHotseat({ seats, asks }: Table): Hotseat {
  const [revealed, setRevealed] = useState<number>();
  const own = seats.filter((seat) => seat.own).map(({ number }) => number);
  const asked = own.filter((seat) => asks.some((ask) => ask.seat === seat));
  if (revealed !== undefined && !asked.includes(revealed)) setRevealed(undefined);

  const shared = own.length > 1;
  const next = shared && revealed === undefined ? asked[0] : undefined;
  return { seat: shared ? revealed : own[0], next, reveal: () => setRevealed(next) };
}
