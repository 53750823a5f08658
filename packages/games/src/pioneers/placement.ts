import { withArticle } from "../phrases.ts";
import { at } from "./geometry.ts";
import { type Game, type Obstacle, playerAt } from "./play.ts";
import type { Placed } from "./view.ts";

function isCrowded({ edition, state }: Game, corner: number): boolean {
  for (const other of at(edition.geometry.spots, corner).corners) if (state.spots[other]) return true;
  return false;
}

function hasRoadAt({ edition, state }: Game, seat: number, corner: number): boolean {
  for (const edge of at(edition.geometry.spots, corner).edges)
    if (state.spots[edge]?.seat === seat) return true;
  return false;
}

/** No road goes on through an opponent's building. */
function leadsOn(game: Game, seat: number, corner: number): boolean {
  const building = game.state.spots[corner];
  return building ? building.seat === seat : hasRoadAt(game, seat, corner);
}

/** Returns only constants, so that it is as quick as a test when it lists every legal spot. */
function faultAt(
  game: Game,
  seat: number,
  piece: number,
  spot: number,
): "taken" | "base" | "crowded" | "apart" | "away" | undefined {
  const { step, spots } = game.state;
  const { position, upgrades } = at(game.edition.pieces, piece);
  const standing = spots[spot];
  if (upgrades !== null && step.kind !== "setUp")
    return standing?.seat === seat && standing.piece === upgrades ? undefined : "base";
  if (standing) return "taken";
  if (position === "vertex") {
    if (isCrowded(game, spot)) return "crowded";
    return step.kind === "setUp" || hasRoadAt(game, seat, spot) ? undefined : "apart";
  }
  const ends = at(game.edition.geometry.spots, spot).corners;
  if (step.kind === "setUp") return ends.includes(step.corner ?? -1) ? undefined : "away";
  return leadsOn(game, seat, at(ends, 0)) || leadsOn(game, seat, at(ends, 1)) ? undefined : "apart";
}

function cornersReached({ edition, state }: Game, seat: number): number[] {
  const reached: number[] = [];
  for (let spot = 0; spot < state.spots.length; spot++) {
    if (state.spots[spot]?.seat !== seat) continue;
    const { position, corners } = at(edition.geometry.spots, spot);
    for (const corner of position === "vertex" ? [spot] : corners)
      if (!reached.includes(corner)) reached.push(corner);
  }
  return reached;
}

/** Cost aside. */
export function spotsFor(game: Game, seat: number, piece: number): number[] {
  if (playerAt(game, seat).stock[piece] === 0) return [];
  const { geometry, pieces } = game.edition;
  const isEdge = at(pieces, piece).position === "edge";
  const fits = (spot: number): boolean => !faultAt(game, seat, piece, spot);
  if (game.state.step.kind === "setUp") return (isEdge ? geometry.edges : geometry.corners).filter(fits);

  // After set-up a seat can build only on the corners that it has reached, and on the edges from them.
  const found: number[] = [];
  for (const corner of cornersReached(game, seat)) {
    for (const spot of isEdge ? at(geometry.spots, corner).edges : [corner])
      if (fits(spot) && !found.includes(spot)) found.push(spot);
  }
  return found.length > 1 ? found.sort((a, b) => a - b) : found;
}

export function obstacleToPlacing(game: Game, seat: number, piece: number, spot: number): Obstacle {
  const { pieces, geometry, setUp } = game.edition;
  const { name, position, upgrades } = at(pieces, piece);
  if (playerAt(game, seat).stock[piece] === 0) return `You have no ${name} left to place.`;
  if (geometry.spots[spot]?.position !== position)
    return `That is no place for ${withArticle(name)}, which needs ${position === "edge" ? "an edge" : "a corner"}.`;
  switch (faultAt(game, seat, piece, spot)) {
    case undefined:
      return undefined;
    case "base":
      return `Your ${name} must replace ${withArticle(at(pieces, upgrades ?? piece).name)} of yours.`;
    case "taken":
      return "That place is taken.";
    case "crowded":
      return "That corner is next to another building.";
    case "away":
      return `This ${name} must touch the ${at(pieces, setUp.building).name} that you have just placed.`;
    case "apart":
      return position === "edge"
        ? `Your ${name} must join your own pieces, and cannot pass an opponent’s building.`
        : `Your ${name} must touch ${withArticle(at(pieces, setUp.road).name)} of yours.`;
  }
}

/** Puts a piece on a spot, or clears it, and keeps the stocks. It returns what stood there. */
export function put(game: Game, spot: number, placed: Placed | null): Placed | null {
  const replaced = at(game.state.spots, spot);
  const restock = ({ seat, piece }: Placed, change: number): void => {
    const { stock } = playerAt(game, seat);
    stock[piece] = at(stock, piece) + change;
  };
  if (replaced) restock(replaced, 1);
  if (placed) restock(placed, -1);
  game.state.spots[spot] = placed;
  return replaced;
}
