import { pick, type Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import { type Card, isJack } from "../cards.ts";
import { GRID } from "../grid.ts";
import { actionsOf, fallbackOf, removesChip } from "../moves.ts";
import { QUICK_MOVES, sideOfSeat } from "../options.ts";
import type { SequenceAction, SequenceOwn, SequenceShared } from "../state.ts";
import { Prospects } from "./prospects.ts";
import { FREE_CHANCE, type Skill, SKILLS } from "./skill.ts";

type SequenceView = View<SequenceShared, SequenceOwn>;

const WIN = 1000;
/** For taking the square on which an opponent would win, or a chip that the win needs. */
const RESCUE = 3;

/** Scores a play by the lines that it builds for the bot's side and spoils for the others. */
function judgeFor(skill: Skill, { seat, shared, own }: SequenceView): (card: Card, square: number) => number {
  const ours = new Prospects(shared, sideOfSeat(seat, shared), own.hand, skill.heldChance);
  const rivals = [0, 1, 2]
    .filter((side) => side < shared.sides && side !== ours.side && !shared.resigned.includes(side))
    .map((side) => new Prospects(shared, side));
  // A quick hand is played to its last card, so a jack is worth less and less to keep.
  const thrift = shared.rules === "quick" ? 1 - shared.moves / QUICK_MOVES : 1;

  function placing(square: number): number {
    if (ours.winsOn(square)) return WIN;
    let spoiling = 0;
    for (const rival of rivals) spoiling += rival.through(square) + (rival.winsOn(square) ? RESCUE : 0);
    return ours.through(square, skill.finishing) + spoiling * skill.defence;
  }

  function removing(square: number): number {
    const owner = rivals.find(({ side }) => side === shared.chips[square]);
    const spoiling = owner ? owner.through(square) + (owner.needsToWin(square) ? RESCUE : 0) : 0;
    const chance = own.hand.includes(GRID[square] as Card) ? skill.heldChance : FREE_CHANCE;
    return ours.through(square, skill.finishing) * chance + spoiling * skill.defence;
  }

  return (card, square) => {
    if (removesChip(card, shared.rules)) return removing(square) - skill.removerPrice * thrift;
    return placing(square) - (isJack(card) ? skill.wildPrice * thrift : 0);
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
