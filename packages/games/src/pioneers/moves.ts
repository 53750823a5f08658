import { mention } from "../mention.ts";
import type { GameEvent, Move, Refusal } from "../rules.ts";
import { reviewAwards } from "./awards.ts";
import { exchange } from "./bank.ts";
import { build } from "./building.ts";
import { buyCard, playCard } from "./cards.ts";
import { at } from "./geometry.ts";
import { promptOf, type Role, roleOf } from "./legal.ts";
import { accept, closeDeal, counter, noteReply, openOffer, withdraw } from "./offers.ts";
import { announce, type Obstacle, type Play } from "./play.ts";
import { claimWin } from "./points.ts";
import { resign, seeOff, skipResigned } from "./resignation.ts";
import { discard, moveRobber, steal, victimPrompt } from "./robber.ts";
import { answerScript, rewindScript } from "./scripts/runner.ts";
import { hasFreeMoves, retrace, TOO_MANY_MOVES, trace } from "./take-back.ts";
import { end, goOn, roll } from "./turn.ts";
import type { PioneersAction } from "./view.ts";

type Type = PioneersAction["type"];

/** What each role may do besides taking a move back, and what it is told if it tries anything else. */
const ROLES: Record<Role, { may: Type[]; otherwise: string }> = {
  setUp: { may: ["build"], otherwise: "Place your first pieces first." },
  roll: { may: ["roll", "play"], otherwise: "Roll the dice first." },
  discard: { may: ["discard"], otherwise: "Discard first." },
  prompt: { may: ["answer"], otherwise: "Make the choice that you are asked for first." },
  main: {
    may: ["build", "buy", "play", "exchange", "offer", "trade", "withdraw", "end"],
    otherwise: "You can build, trade, play a card or end your turn.",
  },
  special: {
    may: ["build", "buy", "end"],
    otherwise: "In a special building phase you can only build and buy.",
  },
  reply: { may: ["accept", "decline", "offer"], otherwise: "Accept the offer, decline it or counter it." },
  replied: { may: ["withdraw"], otherwise: "You have answered the offer. You can only withdraw." },
  idle: { may: [], otherwise: "It is not your turn." },
};

/** These see to `undo` themselves. Any other move shows something hidden, or lets someone else act on it. */
const REVERSIBLE: Type[] = ["build", "exchange", "answer", "takeBack"];
/** Any other move lets an open offer lapse. */
const BARGAINING: Type[] = ["offer", "accept", "decline", "withdraw"];

function rob(play: Play, seat: number, choice: number): void {
  const { state } = play;
  let victims = [choice];
  if (state.step.kind === "robber") {
    trace(play, seat);
    moveRobber(play, seat, choice);
    victims = victimPrompt(play, seat).choices;
  }
  state.step = { kind: victims.length > 1 ? "steal" : "main" };
  if (victims.length === 1 && steal(play, seat, at(victims, 0))) state.undo = [];
}

function answer(play: Play, seat: number, choice: number | string): Obstacle {
  const { state } = play;
  const { kind, choices } = promptOf(play, seat);
  const fits = typeof choice === "string" ? kind === "text" : choices.includes(choice);
  if (!fits) return kind === "text" ? "Answer with some text." : "That is not one of your choices.";
  if (!state.script) return void rob(play, seat, Number(choice));
  const { occasion } = state.script;
  answerScript(play, state.script, choice);
  seeOff(play);
  if (!play.state.script) goOn(play, occasion);
}

function takeBack(play: Play, seat: number): Obstacle {
  const last = play.state.undo.at(-1);
  if (last?.seat !== seat) return "You have nothing that can still be taken back.";
  if (!hasFreeMoves(play)) return TOO_MANY_MOVES;
  play.state.undo.pop();
  play.state.freeMoves++;
  if (last.kind === "move") retrace(play, last);
  else rewindScript(play, last.run);
  announce(play, `${mention(seat)} takes that back.`);
}

function perform(play: Play, seat: number, action: PioneersAction): Obstacle {
  const role = roleOf(play, seat);
  const { may, otherwise } = ROLES[role];
  if (!may.includes(action.type) && action.type !== "takeBack") return otherwise;
  switch (action.type) {
    case "roll":
      return roll(play, seat);
    case "build":
      return build(play, seat, action.piece, action.spot);
    case "buy":
      return buyCard(play, seat);
    case "play":
      return playCard(play, seat, action.card, action.orSetAside ?? false);
    case "answer":
      return answer(play, seat, action.choice);
    case "discard":
      return discard(play, seat, action.cards);
    case "exchange":
      return exchange(play, seat, action);
    case "offer":
      return role === "reply" ? counter(play, seat, action) : openOffer(play, seat, action);
    case "accept":
      return accept(play, seat);
    case "decline":
      return void noteReply(play, seat);
    case "trade":
      return closeDeal(play, seat, action.seat);
    case "withdraw":
      return withdraw(play, seat);
    case "takeBack":
      return takeBack(play, seat);
    case "end":
      return end(play, seat, action.autoPass);
  }
}

export function applyMove(play: Play, move: Move<PioneersAction>): GameEvent[] | Refusal {
  const { state } = play;
  if (state.ending) return { refused: "The game is over." };
  const refused = move.kind === "play" ? perform(play, move.seat, move.action) : resign(play, move.seat);
  if (refused) return { refused };

  if (move.kind === "play") {
    if (state.undo.length > 0 && !REVERSIBLE.includes(move.action.type)) state.undo = [];
    if (state.offer && !BARGAINING.includes(move.action.type)) state.offer = null;
  }
  seeOff(play);
  skipResigned(play);
  // What a waiting script has done may yet be undone.
  if (!state.script) {
    reviewAwards(play);
    claimWin(play);
  }
  state.latest = { number: state.latest.number + 1, transfers: play.transfers, played: play.played };
  return play.events;
}
