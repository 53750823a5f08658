import { mention } from "../mention.ts";
import { withArticle } from "../phrases.ts";
import { measureAround } from "./awards.ts";
import { at } from "./geometry.ts";
import { covers } from "./hand.ts";
import { obstacleToPlacing, put } from "./placement.ts";
import { announce, type Game, type Obstacle, pay, type Play, playerAt } from "./play.ts";
import { collectAround } from "./production.ts";
import type { Trace } from "./state.ts";
import { trace } from "./take-back.ts";
import { continueSetUp, occur } from "./turn.ts";
import type { Step } from "./view.ts";
import { handInWords } from "./wording.ts";

type SetUpStep = Extract<Step, { kind: "setUp" }>;

export function setUpPiece({ edition: { setUp } }: Game, { corner }: SetUpStep): number {
  return corner === null ? setUp.building : setUp.road;
}

function place(play: Play, seat: number, piece: number, spot: number, verb: string): Trace {
  const left = trace(play, seat);
  left.placed = { spot, replaced: put(play, spot, { seat, piece }) };
  play.state.idleTurns = 0;
  measureAround(play, spot, seat);
  announce(play, `${mention(seat)} ${verb} ${withArticle(at(play.edition.pieces, piece).name)}.`);
  return left;
}

function placeInSetUp(play: Play, seat: number, piece: number, spot: number, step: SetUpStep): Obstacle {
  const { pieces, seats, setUp } = play.edition;
  const due = setUpPiece(play, step);
  if (piece !== due) return `Place your ${at(pieces, due).name} first.`;
  const obstacle = obstacleToPlacing(play, seat, piece, spot);
  if (obstacle) return obstacle;

  const left = place(play, seat, piece, spot, "places");
  if (step.corner !== null) continueSetUp(play, step.placed + 1);
  else {
    play.state.step = { kind: "setUp", placed: step.placed, corner: spot };
    if (step.placed >= seats * (setUp.rounds - 1)) left.got = collectAround(play, seat, spot);
  }
}

export function build(play: Play, seat: number, piece: number, spot: number): Obstacle {
  const { step } = play.state;
  if (step.kind === "setUp") return placeInSetUp(play, seat, piece, spot, step);
  const { pieces, names } = play.edition;
  const kind = pieces[piece];
  if (!kind) return "This game has no such piece.";
  const obstacle = obstacleToPlacing(play, seat, piece, spot);
  if (obstacle) return obstacle;
  if (!covers(playerAt(play, seat).hand, kind.cost))
    return `You need ${handInWords(kind.cost, names)} for ${withArticle(kind.name)}.`;

  place(play, seat, piece, spot, "builds").paid = kind.cost;
  pay(play, seat, "bank", kind.cost);
  occur(play, seat, { kind: "build", piece, spot });
}
