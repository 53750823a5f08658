import { pick, type Random } from "../random.ts";
import type { Dice } from "./box.ts";
import type { Play } from "./play.ts";

/** The balanced deck is shuffled again with this share of it left, so that the last throws cannot be counted on. */
const UNDRAWN_SHARE = 1 / 7;

function throwsOf({ count, sides }: Dice): number {
  return sides ** count;
}

/** Each possible throw has a number, with a digit for each die. */
function facesOf(number: number, { count, sides }: Dice): number[] {
  const faces: number[] = [];
  for (let left = number; faces.length < count; left = Math.floor(left / sides))
    faces.push(1 + (left % sides));
  return faces;
}

export function totalOf(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

export function throwDice(dice: Dice, random: Random): number[] {
  return facesOf(Math.floor(random() * throwsOf(dice)), dice);
}

/** A turn's roll, from the dice or from the balanced deck. */
export function nextThrow({ edition: { dice }, state, random }: Play): number[] {
  if (!dice.balanced) return throwDice(dice, random);
  const size = throwsOf(dice);
  if (size - state.thrown.length <= Math.floor(size * UNDRAWN_SHARE)) state.thrown = [];
  const gone = new Set(state.thrown);
  const number = pick(
    [...Array(size).keys()].filter((each) => !gone.has(each)),
    random,
  );
  state.thrown = [...state.thrown, number];
  return facesOf(number, dice);
}
