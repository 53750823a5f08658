import { mention } from "../mention.ts";
import type { Award } from "./box.ts";
import { at } from "./geometry.ts";
import { longestRoad } from "./longest-road.ts";
import { announce, type Game, type Play, playerAt } from "./play.ts";
import type { Player } from "./state.ts";

export function measureRoad(game: Game, seat: number): void {
  const { geometry } = game.edition;
  const { spots } = game.state;
  const roads: [number, number][] = [];
  const blocked = new Set<number>();
  for (const edge of geometry.edges) {
    if (spots[edge]?.seat !== seat) continue;
    const ends = at(geometry.spots, edge).corners as [number, number];
    roads.push(ends);
    for (const end of ends) if ((spots[end]?.seat ?? seat) !== seat) blocked.add(end);
  }
  playerAt(game, seat).roadLength = longestRoad(roads, blocked);
}

/** Measures the roads that a change at this spot can have lengthened, cut or joined. */
export function measureAround(game: Game, spot: number, builder: number): void {
  const { position, edges } = at(game.edition.geometry.spots, spot);
  if (position === "edge") return measureRoad(game, builder);
  for (const edge of edges) {
    const seat = game.state.spots[edge]?.seat ?? builder;
    if (seat !== builder) measureRoad(game, seat);
  }
}

/** The holder keeps it while tied for the lead. Otherwise it goes to a sole leader, or to nobody. */
function holderOf(
  game: Game,
  { minimum }: Award,
  holder: number | null,
  measure: (player: Player) => number,
): number | null {
  // One pass and no array, because this runs after every move.
  let best = minimum - 1;
  let leader: number | null = null;
  for (let seat = 0; seat < game.state.players.length; seat++) {
    const player = playerAt(game, seat);
    const value = player.resigned ? 0 : measure(player);
    if (value < minimum || value < best) continue;
    if (value > best || seat === holder) leader = seat;
    else if (leader !== holder) leader = null;
    best = value;
  }
  return leader;
}

/** Returns who holds the award from now on. */
function review(
  play: Play,
  award: Award,
  held: number | null,
  measure: (player: Player) => number,
): number | null {
  const holder = holderOf(play, award, held, measure);
  if (holder !== held)
    announce(
      play,
      holder === null ? `Nobody holds ${award.name} now.` : `${mention(holder)} takes ${award.name}.`,
    );
  return holder;
}

const roadOf = ({ roadLength }: Player): number => roadLength;
const armyOf = ({ knights }: Player): number => knights;

export function reviewAwards(play: Play): void {
  const { edition, state } = play;
  state.longestRoad = review(play, edition.longestRoad, state.longestRoad, roadOf);
  state.largestArmy = review(play, edition.largestArmy, state.largestArmy, armyOf);
}
