import { BLANK } from "../kit.ts";

/** Roughly what keeping one of each is worth to the next turns, in points, in English. Any other letter is worth 0. */
// prettier-ignore
const KEPT: Readonly<Record<string, number>> = {
  [BLANK]: 24, S: 8, Z: 4, X: 3, E: 2, R: 1.5, A: 1, H: 1, C: 0.5, M: 0.5, N: 0.5, D: 0, T: 0, L: 0, P: -0.5,
  Y: -1, K: -1, I: -1, O: -1, J: -1.5, B: -2, F: -2.5, G: -3, W: -3.5, U: -4, V: -5.5, Q: -9,
};
/** For each copy after the first, times how many came before it. */
const REPEAT = { vowel: -4, consonant: -4.5, E: -3, [BLANK]: -8 };
const VOWELS = "AEIOU";
/** A rack is at its best with two vowels in five. */
const VOWEL_SHARE = 0.4;
const IMBALANCE = -2.2;
const Q_WITH_U = 6;

/** What the tiles that stay on a rack are worth. */
export function worthOfLeave(leave: string): number {
  let [worth, vowels, letters] = [0, 0, 0];
  [...leave].forEach((tile, place) => {
    const isVowel = VOWELS.includes(tile);
    const copies = leave.slice(0, place).split(tile).length - 1;
    const repeat = tile === "E" || tile === BLANK ? REPEAT[tile] : isVowel ? REPEAT.vowel : REPEAT.consonant;
    worth += (KEPT[tile] ?? 0) + copies * repeat;
    vowels += Number(isVowel);
    letters += Number(tile !== BLANK);
  });
  const lean = Math.abs(vowels - VOWEL_SHARE * letters);
  return worth + IMBALANCE * lean ** 2 + (leave.includes("Q") && leave.includes("U") ? Q_WITH_U : 0);
}
