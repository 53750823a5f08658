import { once } from "../once.ts";
import { randomFrom } from "../random.ts";
import type { GameKind, Setup } from "../rules.ts";
import { chooseAction } from "./bots/bot.ts";
import { MAX_SEATS, type PioneersBox, type PioneersOptions } from "./box.ts";
import { designs, standardDesign } from "./design/built-in.ts";
import type { Design } from "./design/design.ts";
import { boxOf, editionOf } from "./edition.ts";
import { dealIsland } from "./island/deal.ts";
import { asksOf, roleOf } from "./legal.ts";
import { applyMove } from "./moves.ts";
import type { Game } from "./play.ts";
import { totalPoints } from "./points.ts";
import { actionSchema, setupSchema } from "./schemas.ts";
import { newGame, tellRollOff } from "./set-up.ts";
import type { PioneersState } from "./state.ts";
import { stateSchema } from "./stored-state.ts";
import type { PioneersAction, PioneersOwn, PioneersShared } from "./view.ts";
import { ownOf, sharedOf } from "./views.ts";

/** A table for fewer was meant to stay small. */
const GROWS_FROM_SEATS = 4;

/** It spends nothing and agrees to nothing. Where a choice must be made, it is a bot's. */
function fallbackOf(game: Game, seat: number): PioneersAction {
  const role = roleOf(game, seat);
  if (role === "roll") return { type: "roll" };
  if (role === "reply") return { type: "decline" };
  if (role === "main" || role === "special") return { type: "end" };
  const view = { seat, shared: sharedOf(game), own: ownOf(game, seat) };
  return chooseAction("normal", game.edition, view, randomFrom(game.state.latest.number));
}

/** The seed and the names change no rule, and a choice may be spelt out as what it already is. */
function isStandard({ options }: Setup<PioneersOptions>): boolean {
  const { choices } = standardDesign();
  const names = Object.keys(choices) as (keyof typeof choices)[];
  return names.every((name) => (options[name] ?? choices[name]) === choices[name]);
}

export const pioneers: GameKind<
  PioneersOptions,
  PioneersState,
  PioneersAction,
  PioneersShared,
  PioneersOwn,
  PioneersBox,
  Design
> = {
  name: "pioneers",
  setup: setupSchema,
  seeded: true,
  action: actionSchema,
  designs,
  isStandard,
  load(setup, design = standardDesign()) {
    const edition = editionOf(setup, design);
    const { seats, options } = setup;
    const stored = once(() => stateSchema(edition));
    return {
      // A rematch is played on a new map.
      box: (round) => boxOf(edition, options.seed + round),
      spareChair: seats >= GROWS_FROM_SEATS && seats < MAX_SEATS && design.seatCounts.includes(seats + 1),
      setup: (random, round) => newGame(edition, dealIsland(edition, options.seed + round), random),
      opening: tellRollOff,
      upgrade: (state) => stored().parse(state),
      asks: (state) => asksOf({ edition, state }),
      apply: (state, move, random) =>
        applyMove({ edition, state, random, events: [], transfers: [], played: null }, move),
      fallback: (state, { seat }) => fallbackOf({ edition, state }, seat),
      shared: (state) => sharedOf({ edition, state }),
      own: (state, seat) => ownOf({ edition, state }, seat),
      outcome: (state) =>
        state.ending
          ? {
              winners: state.ending.winners,
              scores: state.players.map((_, seat) => totalPoints({ edition, state }, seat)),
            }
          : undefined,
      course: ({ turns, first, players }) => ({
        turns: turns + 1,
        order: players.map((_, place) => (first + place) % seats),
      }),
      sideOf: (seat) => seat,
      bot: (level, view, random) => chooseAction(level, edition, view, random),
    };
  },
};
