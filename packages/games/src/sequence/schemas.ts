import { z, type ZodType } from "zod";
import type { Setup } from "../rules.ts";
import { PACK } from "./cards.ts";
import { newDeck } from "./deck.ts";
import { LINE_LENGTH, SQUARES } from "./grid.ts";
import { QUICK_SEATS, SEAT_COUNTS, type SequenceOptions, sideCountsFor, sideOfSeat } from "./options.ts";
import { type SequenceAction, type SequenceState, STATE_VERSION } from "./state.ts";

const NO_SUCH_SEATS = "Sequence is for 2, 3, 4, 6, 8, 9, 10 or 12 players.";
const NO_SUCH_SQUARE = "A square is a whole number from 0 to 99.";

const card = z.enum(PACK, 'A card is a rank and a suit, such as "5H" or "TS".');
const square = z.int(NO_SUCH_SQUARE).min(0, NO_SUCH_SQUARE).max(99, NO_SUCH_SQUARE);

const chosenOptions = z.strictObject(
  {
    rules: z.enum(["standard", "quick"], 'The rules are "standard" or "quick".').default("standard"),
    sides: z.literal([2, 3], "There are two or three sides.").optional(),
  },
  'The options of Sequence are "rules" and "sides".',
);

function flawIn({ seats, options: { rules, sides } }: Setup<SequenceOptions>): string | undefined {
  if (rules === "quick" && (seats !== QUICK_SEATS || sides !== 2)) {
    return "The quick rules are for four players in two sides.";
  }
  if (!SEAT_COUNTS.includes(seats)) return NO_SUCH_SEATS;
  return sideCountsFor(seats).includes(sides)
    ? undefined
    : `${seats} players cannot form ${sides} equal sides.`;
}

export const setupSchema: ZodType<Setup<SequenceOptions>> = z
  .strictObject(
    { seats: z.int(NO_SUCH_SEATS).optional(), options: chosenOptions.prefault({}) },
    'A setup has "seats" and "options".',
  )
  .transform(({ seats: chosenSeats, options: { rules, sides } }, context) => {
    const seats = chosenSeats ?? (rules === "quick" ? QUICK_SEATS : (sides ?? 2));
    const setup = { seats, options: { rules, sides: sides ?? sideCountsFor(seats)[0] ?? 2 } };
    const flaw = flawIn(setup);
    if (flaw !== undefined) context.addIssue(flaw);
    return setup;
  });

export const actionSchema: ZodType<SequenceAction> = z.discriminatedUnion(
  "type",
  [
    z.strictObject({ type: z.literal("play"), card, square }),
    z.strictObject({ type: z.literal("swap"), card }),
    z.strictObject({ type: z.literal("discard"), card }),
  ],
  'A move is a "play", a "swap" or a "discard".',
);

/** A state that a table with this setup could have stored. */
export function stateSchema({ seats, options }: Setup<SequenceOptions>): ZodType<SequenceState> {
  const count = z.int().min(0);
  const seat = count.lt(seats);
  const side = count.lt(options.sides);
  const cards = z.array(card);
  const allCards = newDeck(options.rules).sort().join();
  return z
    .strictObject({
      version: z.literal(STATE_VERSION),
      rules: z.literal(options.rules),
      sides: z.literal(options.sides),
      chips: z.array(side.nullable()).length(SQUARES.length),
      sequences: z.array(z.strictObject({ side, squares: z.array(square).length(LINE_LENGTH) })),
      hands: z.array(cards).length(seats),
      deck: cards,
      discards: cards,
      turn: seat,
      swapped: z.boolean(),
      moves: count,
      idleMoves: count,
      resigned: z.array(side).max(options.sides - 1),
      last: z.union([
        z.strictObject({ type: z.enum(["place", "remove"]), seat, card, square }),
        z.strictObject({ type: z.literal("discard"), seat, card }),
        z.null(),
      ]),
      ending: z.union([
        z.strictObject({ by: z.enum(["sequence", "resignation"]), side }),
        z.strictObject({ by: z.enum(["moves", "blockade", "idleness"]) }),
        z.null(),
      ]),
    })
    .refine(
      ({ hands, deck, discards }) => [...hands.flat(), ...deck, ...discards].sort().join() === allCards,
      "Cards are missing, or there are too many.",
    )
    .refine(
      ({ ending, hands, resigned, turn }) =>
        ending !== null || (hands[turn]?.length !== 0 && !resigned.includes(sideOfSeat(turn, options))),
      "The seat whose turn it is cannot move.",
    );
}
