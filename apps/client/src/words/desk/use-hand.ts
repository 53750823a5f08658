import type { Board } from "@wardroom/games/words";
import { useState } from "react";
import { type Hand, reconciled } from "./hand.ts";

const NO_HAND: Hand = [];

/** Each `rackKey` has a hand of its own, which waits as it was while another is on show. */
export function useHand(
  rackKey: string,
  rack: string | undefined,
  board: Board,
): [Hand, (hand: Hand) => void] {
  const [hands, setHands] = useState<Record<string, { print: string; hand: Hand }>>({});
  const print = `${rack} ${board.join()}`;
  const setHand = (hand: Hand): void => setHands((others) => ({ ...others, [rackKey]: { print, hand } }));
  if (rack === undefined) return [NO_HAND, () => undefined];

  const known = hands[rackKey];
  if (known?.print === print) return [known.hand, setHand];
  const hand = reconciled(known?.hand ?? NO_HAND, rack, board);
  setHand(hand);
  return [hand, setHand];
}
