import { type Compiled, type Structure, suggestion } from "@wardroom/skit";
import { type Fail, openDesign, parseKeys } from "../../design-values.ts";
import { type Award, CARD_LOOKS, type CardLook, MAX_SEATS, MIN_SEATS } from "../box.ts";
import { handOf } from "../hand.ts";
import { titleOf } from "../wording.ts";
import { complete } from "./complete.ts";
import type { CardDesign, Design } from "./design.ts";
import { type GameKeys, gameKeys } from "./keys.ts";
import { readPieces } from "./pieces.ts";
import { isSureToFit, planOf } from "./plan.ts";

/** A card that does not choose takes a look that its name mentions. */
function lookFor(name: string): CardLook {
  return CARD_LOOKS.find((look) => name.toLowerCase().includes(look)) ?? "scroll";
}

function readCards(keys: GameKeys, fail: Fail): CardDesign[] {
  const entries = keys.card.development.filter(([id]) => id !== "default");
  const extras = new Map(keys["large-game"]["extra-cards"]);
  const ids = entries.map(([id]) => id);
  for (const id of extras.keys()) {
    if (!ids.includes(id))
      fail(["large-game", "extra-cards", id], `There is no card "${id}".${suggestion(id, ids)}`);
  }
  return entries
    .filter(([, { count }]) => count > 0)
    .map(([id, { description, count, look, "draw-card": draw, "play-card": play, ...entry }]) => {
      const name = entry.name ?? titleOf(id);
      const shown = { id, name, description, count, look: look ?? lookFor(name), playable: play !== null };
      return { ...shown, extra: extras.get(id) ?? 0, draw, play };
    });
}

function awardOf({ name, minimum, "point-value": points }: GameKeys["awards"]["longest-road"]): Award {
  return { name, minimum, points };
}

export function noRoomFor(seats: number, { seatCounts }: Pick<Design, "seatCounts">): string {
  const room = seatCounts.length > 0 ? `It has room for ${seatCounts.join(" or ")}.` : "Make it larger.";
  return `The island has no room for the set-up of ${seats} players. ${room}`;
}

/** Checks a compiled file against the standard game's tree, and works out all that follows from it. */
export function readGame(compiled: Compiled, standard: Structure): Design {
  const { given, fail } = openDesign(compiled, "game");
  const usual = parseKeys(gameKeys, complete({}, standard, [], fail), fail);
  const keys = parseKeys(gameKeys, complete(given, standard, [], fail), fail);
  const { board, robber, trade, awards, "large-game": largeKeys, "player-count": seats } = keys;

  const { pieces, setUp } = readPieces(keys, fail);
  const plan = planOf(keys, board.map, ["board", "map"], fail);
  const hasOwnIsland = board.map !== null || board.radius !== usual.board.radius;
  const hasOwnLargeIsland = String(largeKeys.map) !== String(usual["large-game"].map);
  const grows = largeKeys.map !== null && (hasOwnLargeIsland || !hasOwnIsland);
  const large = {
    from: largeKeys["from-players"],
    plan: grows ? planOf(keys, largeKeys.map, ["large-game", "map"], fail) : plan,
    specialBuilding: largeKeys["special-building"],
    extraStock: largeKeys["extra-tile-count"],
  };

  const seatCounts = Array.from(
    { length: MAX_SEATS - MIN_SEATS + 1 },
    (_, index) => MIN_SEATS + index,
  ).filter((count) => isSureToFit(count >= large.from ? large.plan : plan, count * setUp.rounds));
  if (!seatCounts.includes(seats)) {
    const path = hasOwnIsland ? ["board", board.map ? "map" : "radius"] : ["set-up", "rounds"];
    fail(path, noRoomFor(seats, { seatCounts }) + (seatCounts.length > 0 ? ' Set "player-count".' : ""));
  }

  return {
    ...{ seats, seatCounts, plan, large, pieces, setUp, names: keys.names, hooks: keys.hooks },
    choices: {
      ...{ map: board.layout, tokens: board.tokens.order, harbours: board.harbours.order },
      ...{ pointsToWin: keys["points-to-win"], discardLimit: robber["discard-limit"] },
      ...{ friendlyRobber: robber.friendly, balancedDice: keys.dice.balanced },
    },
    cards: readCards(keys, fail),
    cardCost: new Map(keys.card.development).get("default")?.cost ?? handOf(),
    bankStock: board["tile-count"],
    bankRate: trade["bank-rate"],
    offers: trade["between-players"],
    dice: { ...keys.dice, robber: robber.roll },
    longestRoad: awardOf(awards["longest-road"]),
    largestArmy: awardOf(awards["largest-army"]),
    sparedPoints: robber["spared-points"],
    idleRounds: keys["idle-rounds"],
  };
}
