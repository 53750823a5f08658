import { useState } from "react";
import { awaitedSeats, type Table } from "./table-state.ts";

export interface Hotseat {
  /** The seat whose secrets may be on screen. */
  seat: number | undefined;
  /** The seat that the device must be passed to. While `seat` is set too, that has been put off. */
  next: number | undefined;
  /** The seat that had the device last, if it may still move, say to take a placement back. */
  last: number | undefined;
  reveal: () => void;
  /** Puts the hand-over off until `last` has moved, or takes it up again. */
  linger: (lingering: boolean) => void;
}

/** With several seats on one device, a hand shows only from when its player asks until their turn ends. */
export function useHotseat(table: Table): Hotseat {
  const [revealed, setRevealed] = useState<number>();
  const [lingersOn, setLingersOn] = useState<string>();
  const own = table.seats.filter((seat) => seat.own).map(({ number }) => number);
  const ask = table.asks.find(({ seat }) => seat === revealed && own.includes(seat));
  if (revealed !== undefined && !ask) setRevealed(undefined);

  const shared = own.length > 1;
  const next =
    shared && ask?.optional !== false ? awaitedSeats(table).find((seat) => own.includes(seat)) : undefined;
  const shown = next === undefined || ask?.id === lingersOn ? ask?.seat : undefined;
  return {
    seat: shared ? shown : own[0],
    next,
    last: ask?.seat,
    reveal: () => setRevealed(next),
    linger: (lingering) => setLingersOn(lingering ? ask?.id : undefined),
  };
}
