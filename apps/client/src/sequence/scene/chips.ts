import { isLocked, type SequenceShared, sideOfSeat } from "@wardroom/games/sequence";
import { Container, Sprite, type Texture } from "pixi.js";
import { LIVERIES } from "../sides.ts";
import type { Layout } from "./layout.ts";
import type { Hints } from "./marks.ts";
import { chipTexture } from "./textures.ts";

const FLIGHT_MS = 420;
/** The part of a flight that passes before the chip first touches the board. */
const FALL = 0.6;

/** A chip that is settling on a square, or being lifted from it. */
export interface Flight {
  square: number;
  side: number;
  lifted: boolean;
  startMs: number;
}

/** Only the very next move is animated. A jump through the history is not. */
export function flightBetween(
  before: SequenceShared,
  after: SequenceShared,
  startMs: number,
): Flight | undefined {
  const { last } = after;
  if (after.moves !== before.moves + 1 || !last || last.type === "discard") return undefined;
  const lifted = last.type === "remove";
  const side = lifted ? before.chips[last.square] : sideOfSeat(last.seat, after);
  return typeof side === "number" ? { square: last.square, side, lifted, startMs } : undefined;
}

/** From 1 in the hand to 0 on the board, with one small bounce. */
function heightAt(progress: number): number {
  if (progress < FALL) return 1 - (progress / FALL) ** 2;
  return 0.12 * Math.sin((Math.PI * (progress - FALL)) / (1 - FALL));
}

/** The chips on a board of one size. */
export class Chips {
  readonly view = new Container();
  private readonly textures: { loose: Texture; locked: Texture }[];
  private flying: { sprite: Sprite; flight: Flight } | undefined;

  constructor(private readonly layout: Layout) {
    this.textures = LIVERIES.map((livery) => ({
      loose: chipTexture(layout, livery, false),
      locked: chipTexture(layout, livery, true),
    }));
  }

  show(shared: SequenceShared, hints: Hints | undefined, flight: Flight | undefined): void {
    for (const sprite of this.view.removeChildren()) sprite.destroy();
    for (const [square, side] of shared.chips.entries()) {
      if (side !== null && square !== flight?.square) this.add(square, side, isLocked(shared, square));
    }
    if (hints?.pending !== undefined && shared.chips[hints.pending] === null) {
      this.add(hints.pending, hints.side, false).alpha = 0.6;
    }
    // Added last, so that it passes over its neighbours.
    this.flying = flight && {
      flight,
      sprite: this.add(flight.square, flight.side, isLocked(shared, flight.square)),
    };
  }

  /** Returns whether a chip is still moving. */
  animate(nowMs: number): boolean {
    if (!this.flying) return false;
    const { sprite, flight } = this.flying;
    const progress = Math.min(1, (nowMs - flight.startMs) / FLIGHT_MS);
    const height = flight.lifted ? progress : heightAt(progress);
    sprite.y = this.layout.centreOf(flight.square).y - height * this.layout.unit * 0.5;
    sprite.scale.set(1 + height * 0.6);
    sprite.alpha = Math.min(1, 2 * (1 - height));
    return progress < 1;
  }

  destroy(): void {
    this.view.destroy({ children: true });
    for (const { loose, locked } of this.textures)
      for (const texture of [loose, locked]) texture.destroy(true);
  }

  private add(square: number, side: number, locked: boolean): Sprite {
    const texture = this.textures[side]?.[locked ? "locked" : "loose"];
    return this.view.addChild(new Sprite({ texture, anchor: 0.5, ...this.layout.centreOf(square) }));
  }
}
