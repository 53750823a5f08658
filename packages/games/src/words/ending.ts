import { mention } from "../mention.ts";
import { counted, listed } from "../phrases.ts";
import { valueOf } from "./kit.ts";
import { activeSeats, announce, type Making, playerAt } from "./state.ts";
import type { Entry, Step } from "./view.ts";

type Unscored<Each> = Each extends Entry ? Omit<Each, "total"> : never;

/** Adds a line to the score sheet, before the seat's rack changes. */
export function enter(making: Making, entry: Unscored<Entry>, exchanged?: string): void {
  const player = playerAt(making, entry.seat);
  player.score += entry.score;
  making.state.entries.push({ ...entry, total: player.score });
  making.state.holdings.push(exchanged ? { rack: player.rack, exchanged } : { rack: player.rack });
}

/** The highest score wins, and it is a draw if everyone has it. */
export function finish(making: Making, by: Extract<Step, { kind: "over" }>["by"]): void {
  const seats = activeSeats(making);
  const most = Math.max(...seats.map((seat) => playerAt(making, seat).score));
  const leaders = seats.filter((seat) => playerAt(making, seat).score === most);
  const winners = leaders.length > 1 && leaders.length === seats.length ? [] : leaders;
  making.state.step = { kind: "over", by, winners };
  if (seats.length === 0) return;
  const verb =
    winners.length === 0
      ? "draw"
      : making.state.players.length === 1
        ? "finishes"
        : winners.length === 1
          ? "wins"
          : "share the win";
  announce(making, `${listed(leaders.map(mention))} ${verb} with ${counted(most, "point")}.`);
}

/** Counts the tiles that are left on the racks. `out` is the seat that has none, if the game ended so. */
export function settleRacks(making: Making, out: number | undefined): void {
  const holders = activeSeats(making).filter((seat) => playerAt(making, seat).rack);
  const doubled = out !== undefined && making.options.ending === "tournament";
  const left = holders.map((seat) => playerAt(making, seat).rack).join("");
  if (out !== undefined && left) {
    const score = valueOf(making.kit, left) * (doubled ? 2 : 1);
    enter(making, { kind: "out", seat: out, tiles: left, score });
    announce(making, `${mention(out)} goes out, and gains ${score} for ${left}.`);
  }
  for (const seat of doubled ? [] : holders) {
    const tiles = playerAt(making, seat).rack;
    const value = valueOf(making.kit, tiles);
    enter(making, { kind: "leftOver", seat, tiles, score: 0 - value });
    announce(making, `${mention(seat)} loses ${value} for ${tiles}.`);
  }
  finish(making, out === undefined ? "scoreless" : "out");
}
