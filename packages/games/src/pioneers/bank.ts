import { mention } from "../mention.ts";
import { counted } from "../phrases.ts";
import { covers, type Hand, RESOURCES, sizeOf } from "./hand.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { hasFreeMoves, TOO_MANY_MOVES, trace } from "./take-back.ts";
import type { Terms } from "./view.ts";
import { handInWords } from "./wording.ts";

/** How many of each resource the bank wants from this seat for one card. */
export function ratesOf({ edition, state }: Game, seat: number): Hand {
  const held = state.harbours.filter(({ edge }) =>
    edition.geometry.spots[edge]?.corners.some((corner) => state.spots[corner]?.seat === seat),
  );
  let any = edition.bankRate;
  for (const { resource, rate } of held) if (resource === "any") any = Math.min(any, rate);
  const rates = { lumber: any, brick: any, wool: any, grain: any, ore: any };
  for (const { resource, rate } of held)
    if (resource !== "any") rates[resource] = Math.min(rates[resource], rate);
  return rates;
}

/** What any trade must be, with the bank or with a player. */
export function obstacleToTerms(game: Game, seat: number, { give, get }: Terms): Obstacle {
  if (sizeOf(give) === 0 || sizeOf(get) === 0) return "A trade needs cards on both sides.";
  const both = RESOURCES.find((resource) => give[resource] > 0 && get[resource] > 0);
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
