import type { Ask } from "../rules.ts";
import { setUpPiece } from "./building.ts";
import { playableCards } from "./cards.ts";
import { covers } from "./hand.ts";
import { partners } from "./offers.ts";
import { spotsFor } from "./placement.ts";
import { type Game, playerAt } from "./play.ts";
import { affordableBuilds, canBuyCard } from "./purchases.ts";
import { owedBy, robberPrompt, victimPrompt } from "./robber.ts";
import { hasFreeMoves, undoer } from "./take-back.ts";
import type { Legal, Prompt } from "./view.ts";

/** After this long an offer counts as declined, so that nobody who has walked away holds a bot's turn up. */
const REPLY_WITHIN_MS = 30_000;

/** What the game wants of a seat. One that has `replied` to an offer may still withdraw. */
export type Role =
  "setUp" | "roll" | "discard" | "prompt" | "main" | "special" | "reply" | "replied" | "idle";

export function roleOf(game: Game, seat: number): Role {
  const { ending, script, step, turn, offer } = game.state;
  if (ending) return "idle";
  if (script) return script.seat === seat ? "prompt" : "idle";
  if (step.kind === "discard") return owedBy(game, seat) > 0 ? "discard" : "idle";
  if (step.kind === "special") return step.seat === seat ? "special" : "idle";
  if (seat === turn) return step.kind === "robber" || step.kind === "steal" ? "prompt" : step.kind;
  const reply = offer?.replies[seat]?.kind ?? "declined";
  return reply === "declined" ? "idle" : reply === "waiting" ? "reply" : "replied";
}

export function asksOf(game: Game): Ask[] {
  const { offer, ending } = game.state;
  const asks: Ask[] = [];
  for (let seat = 0; seat < game.edition.seats && !ending; seat++) {
    const role = roleOf(game, seat);
    if (role === "reply") asks.push({ seat, about: `offer ${offer?.number}`, withinMs: REPLY_WITHIN_MS });
    else if (role === "replied" || (role === "main" && offer?.replies.some(({ kind }) => kind === "waiting")))
      asks.push({ seat, about: role, optional: true });
    else if (role !== "idle") asks.push({ seat, about: role });
    else if (undoer(game) === seat) asks.push({ seat, about: "take back", optional: true });
  }
  return asks;
}

/** For the seat whose role is `prompt`. */
export function promptOf(game: Game, seat: number): Prompt {
  const { script, step } = game.state;
  return script?.prompt ?? (step.kind === "robber" ? robberPrompt(game, seat) : victimPrompt(game, seat));
}

export function legalOf(game: Game, seat: number): Legal {
  const { step, offer, ending } = game.state;
  const role = roleOf(game, seat);
  const [isMain, isReply] = [role === "main", role === "reply"];
  const spends = isMain || role === "special";
  const trades = isMain && hasFreeMoves(game);
  let builds = spends ? affordableBuilds(game, seat) : [];
  if (role === "setUp" && step.kind === "setUp") {
    const piece = setUpPiece(game, step);
    builds = [{ piece, spots: spotsFor(game, seat, piece) }];
  }
  return {
    roll: role === "roll",
    builds,
    buy: spends && canBuyCard(game, seat),
    plays: isMain || role === "roll" ? playableCards(game, seat) : [],
    prompt: role === "prompt" ? promptOf(game, seat) : null,
    discard: role === "discard" ? owedBy(game, seat) : 0,
    exchange: trades,
    offer: isReply || (trades && game.edition.offers),
    accept: isReply && offer !== null && covers(playerAt(game, seat).hand, offer.get),
    decline: isReply,
    trades: isMain ? partners(game) : [],
    withdraw: role === "replied" || (isMain && offer !== null),
    takeBack: !ending && undoer(game) === seat,
    end: spends,
  };
}
