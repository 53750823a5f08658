import { type Dice, waysToRoll } from "@wardroom/games/pioneers";

export interface Tally {
  total: number;
  rolled: number;
  /** In as many rolls as the game had. */
  expected: number;
}

function sum(numbers: number[]): number {
  return numbers.reduce((all, each) => all + each, 0);
}

/** Each total that the dice can show, with how often it came up. */
export function talliesOf(dice: Pick<Dice, "count" | "sides">, rolls: number[]): Tally[] {
  const ways = waysToRoll(dice);
  const rollsPerWay = sum(rolls) / sum(ways);
  return ways.flatMap((count, total) =>
    count === 0 ? [] : { total, rolled: rolls[total] ?? 0, expected: count * rollsPerWay },
  );
}
