import { type Play, tileOf } from "../kit.ts";

/** A play, or an exchange of all but `leave`. */
export interface Option {
  play: Play | undefined;
  leave: string;
  worth: number;
}

export interface Scales {
  rack: string;
  worthOf: (leave: string) => number;
  /** It may be slow, so only a play that would be chosen is put to it. */
  mayOffer: (play: Play) => boolean;
  mayExchange: boolean;
}

/** A bit for each place of the rack whose tile the play leaves there. */
function keptBy({ tiles }: Play, rack: string): number {
  let kept = 2 ** rack.length - 1;
  for (const { letter } of tiles) {
    const tile = tileOf(letter);
    let place = rack.indexOf(tile);
    while ((kept & (1 << place)) === 0) place = rack.indexOf(tile, place + 1);
    kept ^= 1 << place;
  }
  return kept;
}

/** The best few by score and leave together, best first. `plays` has the highest score first. */
export function weigh(plays: readonly Play[], count: number, scales: Scales): Option[] {
  const { rack, worthOf, mayOffer, mayExchange } = scales;
  // Every part of the rack, in the order of `keptBy`'s bits. The whole is no leave.
  const parts = [...rack].reduce(
    (shorter, tile) => [...shorter, ...shorter.map((part) => part + tile)],
    [""],
  );
  const leaves = parts.slice(0, -1);
  const worths = leaves.map(worthOf);
  const most = Math.max(...worths);
  const best: Option[] = [];
  const toBeat = (): number => best[count - 1]?.worth ?? -Infinity;

  function consider(play: Play | undefined, kept: number): void {
    const worth = (play?.score ?? 0) + (worths[kept] ?? 0);
    if (worth <= toBeat() || (play && !mayOffer(play))) return;
    const place = best.findLastIndex((option) => option.worth >= worth) + 1;
    best.splice(place, 0, { play, leave: leaves[kept] ?? "", worth });
    best.splice(count);
  }

  for (const play of plays) {
    if (play.score + most <= toBeat()) break;
    consider(play, keptBy(play, rack));
  }
  if (mayExchange) consider(undefined, worths.indexOf(most));
  return best;
}
