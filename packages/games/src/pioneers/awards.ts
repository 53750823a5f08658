import { mention } from "../mention.ts";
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

type Award = "longestRoad" | "largestArmy";

/** The holder keeps it while tied for the lead. Otherwise it goes to a sole leader, or to nobody. */
function holderOf(
  { edition, state }: Game,
  award: Award,
  measure: (player: Player) => number,
): number | null {
  const values = state.players.map((player) => (player.resigned ? 0 : measure(player)));
  const best = Math.max(...values);
  const holder = state[award];
  if (best < edition[award].minimum) return null;
  if (holder !== null && values[holder] === best) return holder;
  return values.indexOf(best) === values.lastIndexOf(best) ? values.indexOf(best) : null;
}

function review(play: Play, award: Award, measure: (player: Player) => number): void {
  const holder = holderOf(play, award, measure);
  if (holder === play.state[award]) return;
  play.state[award] = holder;
  const { name } = play.edition[award];
  announce(play, holder === null ? `Nobody holds ${name} now.` : `${mention(holder)} takes ${name}.`);
}

export function reviewAwards(play: Play): void {
  review(play, "longestRoad", ({ roadLength }) => roadLength);
  review(play, "largestArmy", ({ knights }) => knights);
}
