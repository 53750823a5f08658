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

/** By card: its squares that are still free, less its copies in this hand. Jacks make it only a guess. */
function unseenCopies({ chips }: SequenceShared, hand: readonly Card[]): Map<Card, number> {
  const unseen = new Map<Card, number>();
  GRID.forEach((card, square) => {
    if (card !== undefined && chips[square] === null) unseen.set(card, (unseen.get(card) ?? 0) + 1);
  });
  for (const card of hand) unseen.set(card, Math.max(0, (unseen.get(card) ?? 0) - 1));
  return unseen;
}

/** Scores a play by the lines that it builds for the bot's side and spoils for the others. */
function judgeFor(skill: Skill, { seat, shared, own }: SequenceView): (card: Card, square: number) => number {
  const unseen = unseenCopies(shared, own.hand);
  const drawChance = (card: Card): number =>
    FREE_CHANCE * (1 - skill.counting * (1 - (unseen.get(card) ?? 0) / 2));
  const ourChance = (card: Card): number => (own.hand.includes(card) ? skill.heldChance : drawChance(card));
  const ours = new Prospects(shared, sideOfSeat(seat, shared), ourChance);
  const rivals = [0, 1, 2]
    .filter((side) => side < shared.sides && side !== ours.side && !shared.resigned.includes(side))
    .map((side) => new Prospects(shared, side, drawChance));
  // A quick hand is played to its last card, so a jack is worth less and less to keep.
  const thrift = shared.rules === "quick" ? 1 - shared.moves / QUICK_MOVES : 1;

  function placing(square: number): number {
    if (ours.winsOn(square)) return WIN;
    let spoiling = 0;
    for (const rival of rivals) spoiling += rival.through(square) + (rival.winsOn(square) ? RESCUE : 0);
    return ours.through(square) + spoiling * skill.defence;
  }

  function removing(square: number): number {
    const owner = rivals.find(({ side }) => side === shared.chips[square]);
    const spoiling = owner ? owner.through(square) + (owner.needsToWin(square) ? RESCUE : 0) : 0;
    const chance = own.hand.includes(GRID[square] as Card) ? skill.heldChance : FREE_CHANCE;
    return ours.through(square) * chance + spoiling * skill.defence;
  }

  return (card, square) => {
    const gain = removesChip(card, shared.rules) ? removing(square) : placing(square);
    if (isJack(card)) return gain - skill.jackPrice * thrift;
    return unseen.get(card) === 0 ? gain * (1 - skill.patience) : gain;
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
