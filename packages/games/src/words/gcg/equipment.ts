import { z } from "zod";
import { BOARD_SIZE, isLetter, MAX_BLANKS, MAX_LETTERS, RACK_SIZE, widthOf } from "../kit.ts";
import type { WordsDesign } from "../view.ts";

/** GCG knows only the standard board and tiles. A game on a design carries its own in a pragma that other programs skip. */
export const EQUIPMENT_PRAGMA = "wardroom-design";

export type Equipment = Pick<WordsDesign, "kit" | "board">;

const small = z.int().min(0).max(999);
const rows = (marks: RegExp): z.ZodType<string[]> =>
  z
    .array(z.string().min(BOARD_SIZE.min).max(BOARD_SIZE.max).regex(marks))
    .min(BOARD_SIZE.min)
    .max(BOARD_SIZE.max);

export const equipmentSchema: z.ZodType<Equipment> = z
  .object({
    kit: z.object({
      premiums: rows(/^[.dtqDTQ]+$/),
      start: small,
      letters: z
        .array(z.object({ letter: z.string().refine(isLetter), count: small, value: small }))
        .max(MAX_LETTERS),
      blanks: small.max(MAX_BLANKS),
      rackSize: small.min(RACK_SIZE.min).max(RACK_SIZE.max),
      bonus: small,
    }),
    board: rows(/^[.\p{L}]+$/u),
  })
  .refine(
    ({ kit, board }) =>
      board.length === kit.premiums.length &&
      [...board, ...kit.premiums].every(({ length }) => length === widthOf(kit)),
  );
