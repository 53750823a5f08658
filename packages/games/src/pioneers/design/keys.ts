import { isScript, parametersOf, type Script, suggestion } from "@wardroom/skit";
import { z } from "zod";
import { listOf, oneOf, text, whole } from "../../design-values.ts";
import {
  CARD_LOOKS,
  DISCARD_LIMIT,
  EDGE_LOOKS,
  MAX_SEATS,
  MIN_SEATS,
  POINTS_TO_WIN,
  VERTEX_LOOKS,
} from "../box.ts";
import { handOf, RESOURCES } from "../hand.ts";
import { COMMON_PARAMETERS, HOOK_PARAMETERS } from "./design.ts";

export const MAX_RADIUS = 8;
const MAX_KINDS = 24;
const MAX_NAME_LENGTH = 40;
const MAX_DESCRIPTION_LENGTH = 300;

function func(parameters: readonly string[]): z.ZodType<Script | null> {
  return z
    .custom<Script>(isScript, "must be a func, or None.")
    .superRefine((script, context) => {
      const stray = parametersOf(script).find(
        ({ name, optional }) => !optional && !parameters.includes(name),
      );
      if (!stray) return;
      const hint = suggestion(stray.name, parameters) || ` It can take ${parameters.join(", ")}.`;
      context.addIssue(`cannot take "${stray.name}".${hint}`);
    })
    .nullable();
}

function collection<Entry>(entry: z.ZodType<Entry>): z.ZodType<[id: string, Entry][]> {
  return z
    .preprocess((given) => new Map(Object.entries(given as object)), z.map(z.string(), entry))
    .refine(({ size }) => size <= MAX_KINDS + 1, `may have at most ${MAX_KINDS} kinds.`)
    .transform((entries) => [...entries]);
}

const flag = z.boolean("must be true or false.");
const name = text(1, MAX_NAME_LENGTH);
const description = text(0, MAX_DESCRIPTION_LENGTH);
const token = whole(1, 36);
const rows = listOf(text(1, 400), 1).nullable();
const hook = func(COMMON_PARAMETERS);

const price = whole(0, 99).optional();
const cost = z
  .strictObject(
    { lumber: price, brick: price, wool: price, grain: price, ore: price },
    {
      error: (issue) =>
        issue.code === "unrecognized_keys"
          ? `is no resource.${suggestion(issue.keys[0] ?? "", RESOURCES) || ` They are ${RESOURCES.join(", ")}.`}`
          : "must list resources in braces, such as { ore: 2 }.",
    },
  )
  .transform(handOf);

const pieceKeys = z.object({
  ...{ name: name.nullable(), description: description.nullable(), cost },
  look: oneOf([...EDGE_LOOKS, ...VERTEX_LOOKS]).nullable(),
  count: whole(0, 99),
  "point-value": whole(0, 99),
  "base-yield": whole(0, 99),
  upgrades: name.nullable(),
  extends: name.nullish(),
  "position-type": oneOf(["vertex", "edge"]),
});
export type PieceKeys = z.output<typeof pieceKeys>;

const cardKeys = z.object({
  ...{ name: name.nullable(), description, cost },
  look: oneOf(CARD_LOOKS).nullable(),
  count: whole(0, 200),
  "draw-card": hook,
  "play-card": hook,
});

const award = z.object({ name, minimum: whole(1, 99), "point-value": whole(0, 99) });
const share = whole(0, 200);
const rate = whole(1, 20);

/** The values of `default.game`, once `complete` has seen to its keys. */
export const gameKeys = z.object({
  "points-to-win": whole(POINTS_TO_WIN.min, POINTS_TO_WIN.max),
  "player-count": whole(MIN_SEATS, MAX_SEATS),
  "idle-rounds": whole(1, 200),
  board: z.object({
    radius: whole(1, MAX_RADIUS),
    "tile-count": whole(1, 999),
    map: rows,
    layout: oneOf(["random", "beginner"]),
    "beginner-map": rows,
    hexes: z.object({ lumber: share, brick: share, wool: share, grain: share, ore: share, fallow: share }),
    tokens: z.object({
      order: oneOf(["even", "random"]),
      values: listOf(token, 1),
      "keep-apart": listOf(token, 0),
    }),
    harbours: z.object({
      order: oneOf(["fixed", "rotated", "shuffled"]),
      kinds: listOf(oneOf(["any", ...RESOURCES]), 0),
      count: whole(0, 60).nullable(),
    }),
  }),
  "large-game": z.object({
    "from-players": whole(MIN_SEATS, MAX_SEATS + 1),
    "special-building": flag,
    "extra-tile-count": whole(0, 999),
    "extra-cards": collection(share),
    map: rows,
  }),
  "set-up": z.object({ building: name, road: name, rounds: whole(1, 5) }),
  dice: z.object({ count: whole(1, 3), sides: whole(2, 12), balanced: flag }),
  robber: z.object({
    roll: whole(0, 36),
    "discard-limit": whole(DISCARD_LIMIT.min, DISCARD_LIMIT.max),
    friendly: flag,
    "spared-points": whole(0, 200),
  }),
  trade: z.object({
    ...{ "bank-rate": rate, "harbour-rate": rate, "resource-harbour-rate": rate },
    "between-players": flag,
  }),
  awards: z.object({ "longest-road": award, "largest-army": award }),
  names: z.object({
    ...{ lumber: name, brick: name, wool: name, grain: name, ore: name },
    ...{ fallow: name, robber: name, harbour: name, knight: name },
  }),
  hooks: z.object({ "turn-start": hook, "turn-end": hook, roll: hook, build: func(HOOK_PARAMETERS) }),
  structure: z.object({ "player-built": collection(pieceKeys) }),
  card: z.object({ development: collection(cardKeys) }),
});
export type GameKeys = z.output<typeof gameKeys>;
