import { z } from "zod";
import type { Setup } from "../rules.ts";
import { BOARD_SIZE, type Kit, type Laid, RACK_SIZE, widthOf } from "./kit.ts";
import { STATE_VERSION, type WordsState } from "./state.ts";
import {
  HINTS,
  MAX_ROUNDS,
  type Mode,
  MODES,
  SEATS,
  type WordsAction,
  type WordsOptions,
  type WordsQuestion,
} from "./view.ts";

const NAMES: Record<Mode, string> = {
  game: "A game",
  solo: "A game alone",
  puzzle: "A single rack",
  speed: "A game of speed rounds",
};

function modeFor(seats: number | undefined): Mode {
  return seats === 1 ? "solo" : (seats ?? 0) > SEATS.game.max ? "speed" : "game";
}

/** The mode and the number of seats each follow from the other. */
export const setupSchema: z.ZodType<Setup<WordsOptions>> = z
  .strictObject({
    seats: z.int().optional(),
    options: z
      .strictObject({
        mode: z.enum(MODES).optional(),
        challenges: z.enum(["off", "points", "turn"]).default("off"),
        ending: z.enum(["classic", "tournament"]).default("classic"),
        hints: z.boolean().default(true),
        rounds: z.int().min(1).max(MAX_ROUNDS).default(10),
        wordList: z.string().min(1).max(100).default("default"),
      })
      .prefault({}),
  })
  .transform(({ seats: asked, options: { mode = modeFor(asked), ...options } }, context) => {
    const { min, max } = SEATS[mode];
    const seats = asked ?? (mode === "speed" ? 2 : min);
    if (seats < min || seats > max)
      context.addIssue(`${NAMES[mode]} is for ${min === max ? "one player" : `${min} to ${max} players`}.`);
    return { seats, options: { mode, ...options } };
  });

const count = z.int().min(0);
const laid = z.strictObject({ square: count, letter: z.string().length(1) });
export const tilesSchema: z.ZodType<Laid[]> = z.array(laid).max(RACK_SIZE.max);

export const actionSchema: z.ZodType<WordsAction> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("play"), tiles: tilesSchema }),
  z.strictObject({
    type: z.literal("exchange"),
    tiles: z.string().min(1, "Choose a tile to exchange.").max(RACK_SIZE.max),
  }),
  z.strictObject({ type: z.literal(["pass", "challenge"]) }),
  z.strictObject({ type: z.literal("hint"), hint: z.enum(HINTS) }),
]);

const word = z
  .string()
  .max(100)
  .transform((typed) => typed.trim().normalize().toUpperCase())
  .pipe(
    z
      .string()
      .regex(/^\p{L}+$/u, "Type one word, in letters only.")
      .max(BOARD_SIZE.max, "No word is that long."),
  );

export const questionSchema: z.ZodType<WordsQuestion> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["lookUp", "place"]), word }),
  z.strictObject({ type: z.literal(["word", "wordAndPlace"]) }),
  z.strictObject({ type: z.literal("review"), index: count }),
]);

/** Checks that a stored state is whole, and that it fits this table's board. */
export function stateSchema(kit: Kit, seats: number): z.ZodType<WordsState> {
  const [seat, text] = [count.lt(seats), z.string()];
  const waiting = z.array(seat);
  const placement = { at: text, word: text, tiles: tilesSchema };
  const play = z.object({ ...placement, score: z.int() }).nullable();
  const answer = z.object({ play, unknown: z.array(text), ms: count, points: count });
  const scored = { seat, score: z.int(), total: z.int() };
  return z.object({
    version: z.literal(STATE_VERSION),
    board: z.array(text.length(widthOf(kit))).length(kit.premiums.length),
    ...{
      bag: text,
      kept: text,
      first: seat,
      scoreless: count,
      last: z.object({ drawn: text, scoreless: count }),
    },
    players: z
      .array(
        z.object({
          rack: text,
          score: z.int(),
          resigned: z.boolean(),
          losesTurn: z.boolean(),
          hints: z.array(z.enum(HINTS)),
          answer: answer.nullable(),
        }),
      )
      .length(seats),
    step: z.union([
      z.object({ kind: z.literal("turn"), seat, challengeable: seat.nullable() }),
      z.object({ kind: z.literal("finalPlay"), seat, waiting }),
      z.object({ kind: z.literal("round"), rack: text, sinceMs: z.number(), waiting }),
      z.object({ kind: z.literal("interval"), waiting }),
      z.object({
        kind: z.literal("over"),
        by: z.enum(["out", "scoreless", "rounds", "resignation"]),
        winners: waiting,
      }),
    ]),
    entries: z.array(
      z.union([
        z.object({ kind: z.literal("play"), ...scored, ...placement }),
        z.object({ kind: z.literal("exchange"), ...scored, count }),
        z.object({ kind: z.enum(["out", "leftOver"]), ...scored, tiles: text }),
        z.object({ kind: z.enum(["pass", "withdrawal", "challengeBonus", "lostTurn"]), ...scored }),
      ]),
    ),
    holdings: z.array(z.object({ rack: text, exchanged: text.optional() })),
    rounds: z.array(z.object({ rack: text, answers: z.array(answer).length(seats), laid: play })),
  });
}
