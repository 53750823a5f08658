import type { Card } from "../cards.ts";
import { GRID, SQUARES } from "../grid.ts";
import { areDistinct, type Line, linesThrough } from "../lines.ts";
import { sequencesToWin } from "../options.ts";
import { isLocked, isSharedCorner, sequencesAfter, sequencesOf } from "../sequences.ts";
import type { Position } from "../state.ts";
import { FREE_CHANCE } from "./skill.ts";

/** The chance of removing an opposing chip and then taking its square. */
const RETAKE_CHANCE = 0.03;
/** Only a jack takes a corner under the quick rules. */
const CORNER_CHANCE = 0.1;

/** How near one side is to a sequence. A line is worth the product of its squares' chances. */
export class Prospects {
  private readonly chances: number[];
  private readonly locked: Line[];
  private readonly worths = new Map<number, number>();
  private winningSquares: number[] | undefined;

  constructor(
    private readonly position: Position,
    readonly side: number,
    hand: readonly Card[] = [],
    heldChance = FREE_CHANCE,
  ) {
    this.locked = sequencesOf(position, side);
    this.chances = SQUARES.map((square) => {
      const chip = position.chips[square];
      const card = GRID[square];
      if (chip === side || isSharedCorner(position, square)) return 1;
      if (chip !== null) return position.rules === "quick" || isLocked(position, square) ? 0 : RETAKE_CHANCE;
      if (card === undefined) return CORNER_CHANCE;
      return hand.includes(card) ? heldChance : FREE_CHANCE;
    });
  }

  /** What the lines through `square` would be worth with the side's chip on it, and `finishing` more if that fills one. */
  through(square: number, finishing = 0): number {
    const worth = this.worths.get(square) ?? this.sumOfLines(square, 0);
    this.worths.set(square, worth);
    // A filled line is worth 1 by itself, so below that none earns `finishing`.
    return worth >= 1 && finishing > 0 ? this.sumOfLines(square, finishing) : worth;
  }

  winsOn(square: number, position: Position = this.position): boolean {
    // A full line is worth 1, so nothing less needs the slower count.
    return (
      this.through(square) >= 1 &&
      sequencesAfter(position, this.side, square).length >= sequencesToWin(position)
    );
  }

  /** Whether the side could win with its next chip, but not if it lost the one on `square`. */
  needsToWin(square: number): boolean {
    const { chips } = this.position;
    this.winningSquares ??= SQUARES.filter((free) => chips[free] === null && this.winsOn(free));
    if (this.winningSquares.length === 0) return false;
    const without = { ...this.position, chips: chips.with(square, null) };
    return !this.winningSquares.some((winning) => this.winsOn(winning, without));
  }

  private sumOfLines(square: number, finishing: number): number {
    let total = 0;
    for (const line of linesThrough(square)) {
      if (!this.locked.every((locked) => areDistinct(locked, line))) continue;
      let worth = 1;
      for (const other of line) if (other !== square) worth *= this.chances[other] ?? 0;
      total += worth === 1 ? worth + finishing : worth;
    }
    return total;
  }
}
