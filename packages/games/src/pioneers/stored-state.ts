import { z } from "zod";
import { TERRAINS } from "./design/drawn-map.ts";
import type { Edition } from "./edition.ts";
import { RESOURCES } from "./hand.ts";
import { type PioneersState, STATE_VERSION } from "./state.ts";

const count = z.int().min(0);
const counts = z.array(count);
const hand = z.object({ lumber: count, brick: count, wool: count, grain: count, ore: count });
const terms = { give: hand, get: hand };

const question = { text: z.string(), choices: counts };
const prompt = z.union([
  z.object({ kind: z.enum(["robber", "hex", "victim", "seat", "resource"]), ...question }),
  z.object({ kind: z.enum(["edge", "vertex"]), ...question, piece: count }),
  z.object({ kind: z.literal("list"), ...question, labels: z.array(z.string()) }),
  z.object({ kind: z.literal("text"), ...question, suggestion: z.string() }),
]);

/** Checks that a stored state is whole, and that it fits this table's island, pieces and cards. */
export function stateSchema({ seats, geometry, pieces, cards }: Edition): z.ZodType<PioneersState> {
  const [seat, piece, card] = [count.lt(seats), count.lt(pieces.length), count.lt(cards.length)];
  const [hex, spot] = [count.lt(geometry.hexes.length), count.lt(geometry.spots.length)];
  const party = z.union([seat, z.literal("bank")]);
  const placed = z.object({ seat, piece }).nullable();

  const step = z.union([
    z.object({ kind: z.enum(["roll", "robber", "steal", "main"]) }),
    z.object({ kind: z.literal("setUp"), placed: count, corner: spot.nullable() }),
    z.object({ kind: z.literal("discard"), owed: counts.length(seats) }),
    z.object({ kind: z.literal("special"), seat }),
  ]);
  const reversible = {
    step,
    turn: seat,
    robber: hex.nullable(),
    idleTurns: count,
    longestRoad: seat.nullable(),
  };
  const player = z.object({
    ...{ hand, cards: z.array(card), newCards: z.array(card), hiddenPoints: z.int(), knights: count },
    ...{ roadLength: count, stock: counts.length(pieces.length), collected: hand },
    ...{ autoPass: z.boolean(), resigned: z.boolean() },
  });
  const position = z.object({
    ...reversible,
    tiles: z.array(z.object({ terrain: z.enum(TERRAINS), token: count })).length(geometry.hexes.length),
    harbours: z.array(z.object({ edge: spot, resource: z.enum(["any", ...RESOURCES]), rate: count })),
    spots: z.array(placed).length(geometry.spots.length),
    players: z.array(player).length(seats),
    ...{ bank: hand, deck: counts.length(cards.length), turns: count, largestArmy: seat.nullable() },
    ...{ cardPlayed: z.boolean(), setAside: z.array(card) },
  });

  const run = z.object({
    occasion: z.union([
      z.object({ kind: z.enum(["play", "draw"]), card }),
      z.object({ kind: z.literal("build"), piece, spot }),
      z.object({ kind: z.enum(["turn-start", "turn-end", "roll"]) }),
    ]),
    ...{ seat, before: position, answers: z.array(z.union([count, z.string()])), draws: z.array(z.number()) },
    ...{ told: count, moved: count, prompt },
  });
  const undo = z.union([
    z.object({ kind: z.literal("answer"), seat, run }),
    z.object({
      ...{ kind: z.literal("move"), seat, ...reversible, paid: hand, got: hand },
      placed: z.object({ spot, replaced: placed }).nullable(),
    }),
  ]);
  const reply = z.union([
    z.object({ kind: z.enum(["waiting", "declined"]) }),
    z.object({ kind: z.enum(["accepted", "countered"]), ...terms }),
  ]);
  const what = z.enum([...RESOURCES, "hidden", "development"]);
  const transfer = z.object({ from: party, to: party, what, count, hex: hex.optional() });

  return position.extend({
    version: z.literal(STATE_VERSION),
    rollOff: z.array(z.array(z.object({ seat, total: count }))),
    roll: z.object({ number: count, seat, faces: counts }).nullable(),
    offer: z.object({ number: count, ...terms, replies: z.array(reply).length(seats) }).nullable(),
    ...{ first: seat, rolls: counts, thrown: counts, offers: count, offersMade: count, freeMoves: count },
    ...{ undo: z.array(undo), script: run.nullable(), resigning: z.array(seat) },
    latest: z.object({ number: count, transfers: z.array(transfer), played: card.nullable() }),
    ending: z.object({ by: z.enum(["points", "idle", "resignation"]), winners: z.array(seat) }).nullable(),
  });
}
