import { mention } from "../mention.ts";
import { counted } from "../phrases.ts";
import { at } from "./geometry.ts";
import { anyCardOf, covers, type Hand, sizeOf } from "./hand.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt, slip } from "./play.ts";
import { shownPoints } from "./points.ts";
import type { Prompt } from "./view.ts";
import { handInWords, tileInWords } from "./wording.ts";

function opponentsAt(game: Game, thief: number, hex: number): number[] {
  const seats: number[] = [];
  for (const corner of at(game.edition.geometry.hexes, hex).corners) {
    const seat = game.state.spots[corner]?.seat ?? thief;
    if (seat !== thief && !seats.includes(seat) && !playerAt(game, seat).resigned) seats.push(seat);
  }
  return seats;
}

function isSpared(game: Game, seat: number): boolean {
  const { choices, sparedPoints } = game.edition;
  return choices.friendlyRobber && shownPoints(game, seat) <= sparedPoints;
}

/** The robber must move. A friendly one keeps away from those it spares, unless they are everywhere. */
export function robberPrompt(game: Game, thief: number): Prompt {
  const { tiles, robber } = game.state;
  let choices: number[] = [];
  for (let hex = 0; hex < tiles.length; hex++) if (hex !== robber) choices.push(hex);
  if (game.edition.choices.friendlyRobber) {
    const kind = choices.filter((hex) => !opponentsAt(game, thief, hex).some((seat) => isSpared(game, seat)));
    if (kind.length > 0) choices = kind;
  }
  return { kind: "robber", text: `Move the ${game.edition.names.robber}.`, choices };
}

export function victimPrompt(game: Game, thief: number): Prompt {
  const choices = opponentsAt(game, thief, game.state.robber ?? 0).filter((seat) => !isSpared(game, seat));
  return { kind: "victim", text: "Choose whom to steal from.", choices };
}

export function moveRobber(play: Play, thief: number, hex: number): void {
  const { names } = play.edition;
  play.state.robber = hex;
  announce(
    play,
    `${mention(thief)} moves the ${names.robber} to ${tileInWords(at(play.state.tiles, hex), names)}.`,
  );
}

/** Says whether there was a card to take. */
export function steal(play: Play, thief: number, victim: number): boolean {
  const { hand } = playerAt(play, victim);
  if (sizeOf(hand) === 0) {
    announce(play, `${mention(victim)} has nothing for ${mention(thief)} to steal.`);
    return false;
  }
  const resource = anyCardOf(hand, play.random);
  slip(play, victim, thief, resource, 1);
  play.transfers.push({ from: victim, to: thief, what: "hidden", count: 1 });
  announce(play, `${mention(thief)} steals a card from ${mention(victim)}.`);
  play.events.push({ seenBy: [thief, victim], text: `It is 1 ${play.edition.names[resource]}.` });
  return true;
}

/** The robber moves once nobody owes a discard. */
function awaitDiscards({ state }: Game, owed: number[]): void {
  state.step = owed.some((count) => count > 0) ? { kind: "discard", owed } : { kind: "robber" };
}

export function callRobber(game: Game): void {
  const sizes = game.state.players.map(({ hand, resigned }) => (resigned ? 0 : sizeOf(hand)));
  awaitDiscards(
    game,
    sizes.map((size) => (size > game.edition.choices.discardLimit ? Math.floor(size / 2) : 0)),
  );
}

export function owedBy({ state: { step } }: Game, seat: number): number {
  return step.kind === "discard" ? at(step.owed, seat) : 0;
}

export function excuse(game: Game, seat: number): void {
  const { step } = game.state;
  if (step.kind === "discard") awaitDiscards(game, step.owed.with(seat, 0));
}

export function discard(play: Play, seat: number, cards: Hand): Obstacle {
  const owed = owedBy(play, seat);
  if (sizeOf(cards) !== owed) return `Discard exactly ${counted(owed, "card")}.`;
  if (!covers(playerAt(play, seat).hand, cards)) return "You do not have those cards.";
  pay(play, seat, "bank", cards);
  announce(play, `${mention(seat)} discards ${handInWords(cards, play.edition.names)}.`);
  excuse(play, seat);
}
