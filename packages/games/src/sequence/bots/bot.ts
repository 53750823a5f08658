import { pick, type Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import { type Card, isJack } from "../cards.ts";
import { GRID, SQUARES } from "../grid.ts";
import { actionsOf, fallbackOf, removesChip } from "../moves.ts";
import { QUICK_MOVES, sequencesToWin, sideOfSeat } from "../options.ts";
import { sequencesAfter } from "../sequences.ts";
import type { Position, SequenceAction, SequenceOwn, SequenceShared } from "../state.ts";
import { Prospects } from "./prospects.ts";
import { FREE_CHANCE, type Skill, SKILLS } from "./skill.ts";

type SequenceView = View<SequenceShared, SequenceOwn>;

const WIN = 1000;
/** For taking the square on which an opponent would win, or a chip that the win needs. */
const RESCUE = 3;

interface Contender {
  side: number;
  prospects: Prospects;
  /** The free squares on which a chip would win the game. */
  winningSquares: number[];
}

function winsOn(position: Position, side: number, square: number): boolean {
  return sequencesAfter(position, side, square).length >= sequencesToWin(position);
}

function contender(position: Position, side: number, prospects: Prospects): Contender {
  const winningSquares = SQUARES.filter(
    // A full line is worth 1, so nothing less can be a win.
    (square) =>
      position.chips[square] === null && prospects.through(square) >= 1 && winsOn(position, side, square),
  );
  return { side, prospects, winningSquares };
}

function needsChip(position: Position, { side, winningSquares }: Contender, square: number): boolean {
  if (winningSquares.length === 0) return false;
  const without = { ...position, chips: position.chips.with(square, null) };
  return !winningSquares.some((winning) => winsOn(without, side, winning));
}

/** Scores a play by the lines that it builds for the bot's side and spoils for the others. */
function judgeFor(skill: Skill, { seat, shared, own }: SequenceView): (card: Card, square: number) => number {
  const side = sideOfSeat(seat, shared);
  const ours = contender(shared, side, new Prospects(shared, side, own.hand, skill.heldChance));
  const rivals = [0, 1, 2]
    .filter((other) => other < shared.sides && other !== side && !shared.resigned.includes(other))
    .map((other) => contender(shared, other, new Prospects(shared, other)));
  // A quick hand is played to its last card, so a jack is worth less and less to keep.
  const thrift = shared.rules === "quick" ? 1 - shared.moves / QUICK_MOVES : 1;

  function placing(square: number): number {
    if (ours.winningSquares.includes(square)) return WIN;
    let spoiling = 0;
    for (const { prospects, winningSquares } of rivals) {
      spoiling += prospects.through(square) + (winningSquares.includes(square) ? RESCUE : 0);
    }
    return ours.prospects.through(square) + spoiling * skill.defence;
  }

  function removing(square: number): number {
    const owner = rivals.find((rival) => rival.side === shared.chips[square]);
    const spoiling = owner
      ? owner.prospects.through(square) + (needsChip(shared, owner, square) ? RESCUE : 0)
      : 0;
    const chance = own.hand.includes(GRID[square] as Card) ? skill.heldChance : FREE_CHANCE;
    return ours.prospects.through(square) * chance + spoiling * skill.defence;
  }

  return (card, square) => {
    const gain = removesChip(card, shared.rules) ? removing(square) : placing(square);
    return isJack(card) ? gain - skill.jackPrice * thrift : gain;
  };
}

function bestPlay(skill: Skill, view: SequenceView, random: Random): SequenceAction {
  const judge = judgeFor(skill, view);
  let best: SequenceAction[] = [];
  let bestScore = -Infinity;
  for (const { card, squares } of view.own.plays) {
    for (const square of squares) {
      const score = judge(card, square);
      if (score > bestScore) [best, bestScore] = [[], score];
      if (score === bestScore) best.push({ type: "play", card, square });
    }
  }
  return pick(best, random);
}

export function chooseAction(level: Level, view: SequenceView, random: Random): SequenceAction {
  const { own } = view;
  if (level === "random") return pick(actionsOf(own), random);
  const [dead] = own.swaps;
  if (dead) return { type: "swap", card: dead };
  if (own.mustDiscard) return fallbackOf(own);
  const skill = SKILLS[level];
  if (random() < skill.carelessness) {
    const plain = actionsOf(own).filter(({ card }) => !isJack(card));
    if (plain.length > 0) return pick(plain, random);
  }
  return bestPlay(skill, view, random);
}
