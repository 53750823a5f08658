import { pick, type Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import { type Card, isJack } from "../cards.ts";
import { GRID } from "../grid.ts";
import { actionsOf, fallbackOf, removesChip } from "../moves.ts";
import { QUICK_MOVES, sequencesToWin, sideOfSeat } from "../options.ts";
import { sequencesAfter } from "../sequences.ts";
import type { SequenceAction, SequenceOwn, SequenceShared } from "../state.ts";
import { Prospects } from "./prospects.ts";
import { FREE_CHANCE, type Skill, SKILLS } from "./skill.ts";

type SequenceView = View<SequenceShared, SequenceOwn>;

const WIN = 1000;
/** For taking the square on which an opponent would win. */
const RESCUE = 3;

/** Scores a play by the lines that it builds for the bot's side and spoils for the others. */
function judgeFor(skill: Skill, { seat, shared, own }: SequenceView): (card: Card, square: number) => number {
  const side = sideOfSeat(seat, shared);
  const ours = new Prospects(shared, side, own.hand, skill.heldChance);
  const rivals = [0, 1, 2]
    .filter((other) => other < shared.sides && other !== side && !shared.resigned.includes(other))
    .map((other) => ({ side: other, prospects: new Prospects(shared, other) }));
  const wins = (who: number, square: number): boolean =>
    sequencesAfter(shared, who, square).length >= sequencesToWin(shared);
  // A quick hand is played to its last card, so a jack is worth less and less to keep.
  const thrift = shared.rules === "quick" ? 1 - shared.moves / QUICK_MOVES : 1;

  return (card, square) => {
    const price = isJack(card) ? skill.jackPrice * thrift : 0;
    const building = ours.through(square);
    if (removesChip(card, shared.rules)) {
      const owner = rivals.find((rival) => rival.side === shared.chips[square]);
      const chance = own.hand.includes(GRID[square] as Card) ? skill.heldChance : FREE_CHANCE;
      return building * chance + (owner?.prospects.through(square) ?? 0) * skill.defence - price;
    }
    // A full line is worth 1, so nothing less can be a win.
    if (building >= 1 && wins(side, square)) return WIN - price;
    let spoiling = 0;
    for (const rival of rivals) {
      const threat = rival.prospects.through(square);
      spoiling += threat + (threat >= 1 && wins(rival.side, square) ? RESCUE : 0);
    }
    return building + spoiling * skill.defence - price;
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
