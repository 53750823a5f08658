import { mention } from "../mention.ts";
import { obstacleToTerms } from "./bank.ts";
import { covers } from "./hand.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { hasFreeMoves, TOO_MANY_MOVES } from "./take-back.ts";
import type { Reply, Terms } from "./view.ts";
import { handInWords } from "./wording.ts";

const DECLINED: Reply = { kind: "declined" };
const NO_OFFER = "There is no offer to answer.";

function inWords({ edition: { names } }: Game, { give, get }: Terms): string {
  return `${handInWords(give, names)} for ${handInWords(get, names)}`;
}

export function openOffer(play: Play, seat: number, { give, get }: Terms): Obstacle {
  const { state, edition } = play;
  if (!edition.offers) return "This game has no trades between players.";
  const obstacle = hasFreeMoves(play) ? obstacleToTerms(play, seat, { give, get }) : TOO_MANY_MOVES;
  if (obstacle) return obstacle;
  // Everyone is asked, whatever they hold: to skip someone would tell what they lack.
  const replies = state.players.map(({ resigned }, other): Reply =>
    resigned || other === seat ? DECLINED : { kind: "waiting" },
  );
  state.offer = { number: ++state.offers, give, get, replies };
  state.offersMade++;
  state.freeMoves++;
  announce(play, `${mention(seat)} offers ${inWords(play, { give, get })}.`);
}

/** The offer closes when all have declined. */
export function noteReply(play: Play, seat: number, reply: Reply = DECLINED): void {
  const { state } = play;
  if (!state.offer) return;
  state.offer = { ...state.offer, replies: state.offer.replies.with(seat, reply) };
  if (state.offer.replies.some(({ kind }) => kind !== "declined")) return;
  state.offer = null;
  announce(play, "Nobody takes the offer.");
}

export function accept(play: Play, seat: number): Obstacle {
  const { offer } = play.state;
  if (!offer) return NO_OFFER;
  if (!covers(playerAt(play, seat).hand, offer.get)) return "You do not have those cards.";
  announce(play, `${mention(seat)} accepts.`);
  noteReply(play, seat, { kind: "accepted", give: offer.get, get: offer.give });
}

export function counter(play: Play, seat: number, { give, get }: Terms): Obstacle {
  const obstacle = obstacleToTerms(play, seat, { give, get });
  if (obstacle) return obstacle;
  announce(play, `${mention(seat)} counters with ${inWords(play, { give, get })}.`);
  noteReply(play, seat, { kind: "countered", give, get });
}

export function withdraw(play: Play, seat: number): Obstacle {
  if (!play.state.offer) return "You have no offer to withdraw.";
  announce(play, `${mention(seat)} withdraws.`);
  if (seat === play.state.turn) play.state.offer = null;
  else noteReply(play, seat);
}

/** The seats whose terms the player whose turn it is can pay. */
export function partners(game: Game): number[] {
  const { offer, turn } = game.state;
  const { hand } = playerAt(game, turn);
  return (
    offer?.replies.flatMap((reply, seat) => ("get" in reply && covers(hand, reply.get) ? seat : [])) ?? []
  );
}

/** It closes the offer, so that two acceptances make one trade. */
export function closeDeal(play: Play, seat: number, partner: number): Obstacle {
  const reply = play.state.offer?.replies[partner];
  if (!reply || !("give" in reply)) return "That player has not agreed to a trade.";
  if (!covers(playerAt(play, seat).hand, reply.get)) return "You do not have those cards.";
  if (!covers(playerAt(play, partner).hand, reply.give)) return "They no longer have those cards.";
  pay(play, seat, partner, reply.get);
  pay(play, partner, seat, reply.give);
  play.state.offer = null;
  announce(
    play,
    `${mention(seat)} gives ${mention(partner)} ${inWords(play, { give: reply.get, get: reply.give })}.`,
  );
}
