import { mention } from "../mention.ts";
import { at } from "./geometry.ts";
import { addTo, countOf, type Hand, handOfEach, type Resource } from "./hand.ts";
import { announce, type Play, playerAt, slip } from "./play.ts";
import { handInWords } from "./wording.ts";

interface Claim {
  seat: number;
  hex: number;
  what: Resource;
  count: number;
}

interface Gain {
  seat: number;
  cards: Hand;
}

/** Pays each claim as far as the bank can, and returns what each seat got. */
function settle(play: Play, claims: readonly Claim[]): Gain[] {
  const gains: Gain[] = [];
  for (const { seat, hex, what, count: owed } of claims) {
    const count = Math.min(owed, countOf(play.state.bank, what));
    if (count === 0) continue;
    slip(play, "bank", seat, what, count);
    play.transfers.push({ from: "bank", to: seat, what, count, hex });
    addTo(playerAt(play, seat).collected, what, count);
    let gain = gains.find((each) => each.seat === seat);
    if (!gain) gains.push((gain = { seat, cards: handOfEach(0) }));
    addTo(gain.cards, what, count);
  }
  for (const { seat, cards } of gains)
    announce(play, `${mention(seat)} collects ${handInWords(cards, play.edition.names)}.`);
  return gains;
}

/** What the bank cannot pay to everyone, it pays to nobody, unless just one player is owed it. */
function payable(play: Play, claims: Claim[]): Claim[] {
  const owed = handOfEach(0);
  for (const { what, count } of claims) addTo(owed, what, count);
  let kept = claims;
  for (const { what, seat } of claims) {
    if (
      countOf(owed, what) <= countOf(play.state.bank, what) ||
      !kept.some((other) => other.what === what && other.seat !== seat)
    )
      continue;
    announce(
      play,
      `The bank has too little ${play.edition.names[what]} to pay everyone, so nobody gets any.`,
    );
    kept = kept.filter((other) => other.what !== what);
  }
  return kept;
}

export function produce(play: Play, total: number): void {
  const { geometry, pieces } = play.edition;
  const { tiles, spots, robber } = play.state;
  const claims: Claim[] = [];
  tiles.forEach((tile, hex) => {
    if (tile.token !== total || total === 0 || tile.terrain === "fallow" || hex === robber) return;
    for (const corner of at(geometry.hexes, hex).corners) {
      const building = spots[corner];
      if (!building || playerAt(play, building.seat).resigned) continue;
      const count = at(pieces, building.piece).yields;
      if (count > 0) claims.push({ seat: building.seat, hex, what: tile.terrain, count });
    }
  });
  if (claims.length > 0) settle(play, payable(play, claims));
}

/** One card from each hex of the last building of set-up. */
export function collectAround(play: Play, seat: number, corner: number): Hand {
  const claims = at(play.edition.geometry.spots, corner).hexes.flatMap((hex) => {
    const { terrain } = at(play.state.tiles, hex);
    return terrain === "fallow" ? [] : { seat, hex, what: terrain, count: 1 };
  });
  return settle(play, claims)[0]?.cards ?? handOfEach(0);
}
