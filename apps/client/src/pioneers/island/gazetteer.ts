import { listed } from "@wardroom/games";
import {
  at,
  CORNER_DIRECTIONS,
  EDGE_DIRECTIONS,
  type Geometry,
  type Harbour,
  type PioneersBox,
  type PioneersShared,
} from "@wardroom/games/pioneers";
import type { Target } from "./targets.ts";

export type Lie = Pick<PioneersShared, "tiles" | "harbours" | "spots" | "robber">;

/** Puts the island's places into words, for a player who cannot see it. */
export class Gazetteer {
  constructor(
    readonly geometry: Geometry,
    private readonly box: Pick<PioneersBox, "names" | "pieces">,
    private readonly lie: Lie,
    private readonly players: readonly string[],
  ) {}

  /** Such as "B3": the third hex from the west in the second row from the north. */
  reference(hex: number): string {
    const { hexes } = this.geometry;
    const { q, r } = at(hexes, hex);
    const row = r - Math.min(...hexes.map((other) => other.r));
    return String.fromCharCode(65 + row) + hexes.filter((other) => other.r === r && other.q <= q).length;
  }

  /** Such as "ore 10". */
  land(hex: number): string {
    const { terrain, token } = at(this.lie.tiles, hex);
    const { names } = this.box;
    const tile = token === 0 ? names[terrain] : `${names[terrain]} ${token}`;
    return hex === this.lie.robber ? `${tile} with the ${names.robber}` : tile;
  }

  harbour({ rate, resource }: Harbour): string {
    const { names } = this.box;
    return `${rate}:1 ${resource === "any" ? "" : `${names[resource]} `}${names.harbour}`;
  }

  /** Such as "north corner of B3". No two spots share one. */
  bearing(spot: number): string {
    const { hexes, position } = at(this.geometry.spots, spot);
    const hex = at(hexes, 0);
    const { corners, edges } = at(this.geometry.hexes, hex);
    const side =
      position === "edge"
        ? `${at(EDGE_DIRECTIONS, edges.indexOf(spot))} edge`
        : `${at(CORNER_DIRECTIONS, corners.indexOf(spot))} corner`;
    return `${side} of ${this.reference(hex)}`;
  }

  /** Such as "ore 10, wool 2, coast, 3:1 harbour". */
  surroundings(spot: number): string {
    const { hexes, position, edges } = at(this.geometry.spots, spot);
    const coastal = hexes.length < (position === "edge" ? 2 : 3);
    const harbours = this.lie.harbours.filter(({ edge }) => edges.includes(edge));
    return [
      ...hexes.map((hex) => this.land(hex)),
      ...(coastal ? ["coast"] : []),
      ...harbours.map((harbour) => this.harbour(harbour)),
    ].join(", ");
  }

  place(spot: number): string {
    return `${this.surroundings(spot)}; ${this.bearing(spot)}`;
  }

  /** Such as "Bo’s City". */
  piece(spot: number): string | undefined {
    const placed = this.lie.spots[spot];
    return placed ? `${this.players[placed.seat]}’s ${at(this.box.pieces, placed.piece).name}` : undefined;
  }

  target({ kind, id, label, seat }: Target): string {
    if (kind === "hex") {
      const pieces = at(this.geometry.hexes, id).corners.flatMap((corner) => this.piece(corner) ?? []);
      return `${label} at ${this.land(id)}; ${this.reference(id)}; touches ${listed(pieces) || "nobody"}`;
    }
    const { position, corners } = at(this.geometry.spots, id);
    const ends = position === "edge" ? corners.filter((corner) => !this.reaches(seat, corner)) : [];
    const leads = ends.map((end) => `; leads to ${this.piece(end) ?? this.surroundings(end)}`);
    return `${label} at ${this.place(id)}${leads.join("")}`;
  }

  private reaches(seat: number, corner: number): boolean {
    const { edges } = at(this.geometry.spots, corner);
    return [corner, ...edges].some((spot) => this.lie.spots[spot]?.seat === seat);
  }
}
