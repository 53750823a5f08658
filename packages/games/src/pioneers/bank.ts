import { mention } from "../mention.ts";
import { counted } from "../phrases.ts";
import { at } from "./geometry.ts";
import { countOf, covers, type Hand, handOfEach, RESOURCES, sizeOf } from "./hand.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { hasFreeMoves, TOO_MANY_MOVES, trace } from "./take-back.ts";
import type { Terms } from "./view.ts";
import { handInWords } from "./wording.ts";

function capAt(rates: Hand, most: number): void {
  rates.lumber = Math.min(rates.lumber, most);
  rates.brick = Math.min(rates.brick, most);
  rates.wool = Math.min(rates.wool, most);
  rates.grain = Math.min(rates.grain, most);
  rates.ore = Math.min(rates.ore, most);
}

/** How many of each resource the bank wants from this seat for one card. */
export function ratesOf({ edition, state }: Game, seat: number): Hand {
  const rates = handOfEach(edition.bankRate);
  for (const { edge, resource, rate } of state.harbours) {
    const ends = at(edition.geometry.spots, edge).corners as [number, number];
    if (state.spots[ends[0]]?.seat !== seat && state.spots[ends[1]]?.seat !== seat) continue;
    if (resource !== "any") rates[resource] = Math.min(rates[resource], rate);
    else capAt(rates, rate);
  }
  return rates;
}

/** What any trade must be, with the bank or with a player. */
export function obstacleToTerms(game: Game, seat: number, { give, get }: Terms): Obstacle {
  if (sizeOf(give) === 0 || sizeOf(get) === 0) return "A trade needs cards on both sides.";
  const both = RESOURCES.find((resource) => countOf(give, resource) > 0 && countOf(get, resource) > 0);
  if (both) return `A trade cannot have ${game.edition.names[both]} on both sides.`;
  return covers(playerAt(game, seat).hand, give) ? undefined : "You do not have those cards.";
}

export function exchange(play: Play, seat: number, { give, get }: Terms): Obstacle {
  const { names } = play.edition;
  const obstacle = hasFreeMoves(play) ? obstacleToTerms(play, seat, { give, get }) : TOO_MANY_MOVES;
  if (obstacle) return obstacle;
  const rates = ratesOf(play, seat);
  let worth = 0;
  for (const resource of RESOURCES) {
    if (countOf(give, resource) + countOf(get, resource) === 0) continue;
    if (give[resource] % rates[resource] !== 0)
      return `The bank takes your ${names[resource]} ${rates[resource]} at a time.`;
    if (get[resource] > play.state.bank[resource])
      return `The bank has only ${play.state.bank[resource]} ${names[resource]}.`;
    worth += give[resource] / rates[resource];
  }
  if (worth !== sizeOf(get)) return `The bank gives ${counted(worth, "card")} for that.`;

  Object.assign(trace(play, seat), { paid: give, got: get });
  play.state.freeMoves++;
  pay(play, seat, "bank", give);
  pay(play, "bank", seat, get);
  announce(
    play,
    `${mention(seat)} gives the bank ${handInWords(give, names)} for ${handInWords(get, names)}.`,
  );
}
