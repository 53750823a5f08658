import { suggestion } from "@wardroom/skit";
import type { Fail } from "../../design-values.ts";
import { EDGE_LOOKS, type Piece, type PieceLook, type PioneersBox } from "../box.ts";
import { at } from "../geometry.ts";
import { titleOf } from "../wording.ts";
import type { GameKeys, PieceKeys } from "./keys.ts";

/** The longest road is found by trying every route, which takes a few milliseconds in a honeycomb of this many. */
const MAX_EDGE_PIECES = 40;
const PATH = ["structure", "player-built"];

/** By how many upgrades lead to it. The last is for a piece that replaces nothing and is not placed in set-up. */
const USUAL_LOOKS = {
  edge: ["road", "highway", "wall", "bridge"],
  vertex: ["house", "city", "castle", "tower"],
} as const;

/** By name in any case, or else by id, so that a script still finds a piece that a design has renamed. */
export function pieceNamed(pieces: readonly Pick<Piece, "id" | "name">[], wanted: string): number {
  const lower = wanted.toLowerCase();
  const named = pieces.findIndex(({ name }) => name.toLowerCase() === lower);
  return named >= 0 ? named : pieces.findIndex(({ id }) => id.toLowerCase() === lower);
}

export function noSuchPiece(pieces: readonly Pick<Piece, "name">[], wanted: string): string {
  const names = pieces.map(({ name }) => name);
  return `The game has no piece called "${wanted}".${suggestion(wanted, names) || ` It has: ${names.join(", ")}.`}`;
}

function isEdgeLook(look: PieceLook): boolean {
  return EDGE_LOOKS.some((each) => each === look);
}

export function readPieces(keys: GameKeys, fail: Fail): Pick<PioneersBox, "pieces" | "setUp"> {
  const entries = keys.structure["player-built"]
    .filter(([id, { count }]) => id !== "default" && count > 0)
    .map(([id, entry]) => ({ ...entry, id, name: entry.name ?? titleOf(id) }));

  function find(wanted: string, position: PieceKeys["position-type"], path: string[]): number {
    const index = pieceNamed(entries, wanted);
    if (index < 0) fail(path, noSuchPiece(entries, wanted));
    const { name, "position-type": other } = at(entries, index);
    return other === position
      ? index
      : fail(path, `This needs a piece of position-type "${position}", and ${name}'s is "${other}".`);
  }

  const { rounds } = keys["set-up"];
  function setUpPiece(key: "building" | "road", position: PieceKeys["position-type"]): number {
    const index = find(keys["set-up"][key], position, ["set-up", key]);
    const { id, name, count } = at(entries, index);
    if (count < rounds)
      fail(
        [...PATH, id, "count"],
        `Set-up takes ${rounds} of each player's ${name}, and they have ${count}.`,
      );
    return index;
  }
  const setUp = { building: setUpPiece("building", "vertex"), road: setUpPiece("road", "edge"), rounds };

  const replaced = entries.map((entry) => {
    const key = entry.extends ? "extends" : "upgrades";
    const wanted = entry[key];
    return wanted ? find(wanted, entry["position-type"], [...PATH, entry.id, key]) : null;
  });

  function tierOf(index: number): number {
    let tier = 0;
    for (let below = at(replaced, index); below !== null; below = at(replaced, below)) {
      if (++tier <= entries.length) continue;
      const { id, name } = at(entries, index);
      fail([...PATH, id, "upgrades"], `${name} could never be built: its upgrades go round in a circle.`);
    }
    return tier;
  }

  let edgePieces = 0;
  const pieces = entries.map((entry, index): Piece => {
    const { id, name, cost, count, "position-type": position } = entry;
    const [upgrades, tier] = [at(replaced, index), tierOf(index)];
    if (pieceNamed(entries, name) !== index) fail([...PATH, id, "name"], `Two pieces are called "${name}".`);
    if (position === "edge" && (edgePieces += count) > MAX_EDGE_PIECES)
      fail(
        [...PATH, id, "count"],
        `A player may have at most ${MAX_EDGE_PIECES} pieces for edges, of all kinds.`,
      );

    const extra = tier === 0 && index !== setUp.building && index !== setUp.road;
    const look = entry.look ?? at(USUAL_LOOKS[position], extra ? 3 : Math.min(tier, 2));
    if (isEdgeLook(look) !== (position === "edge"))
      fail([...PATH, id, "look"], `The look "${look}" does not suit the position-type "${position}".`);
    return {
      ...{ id, name, description: entry.description ?? "", look, position, cost, count, upgrades },
      points: entry["point-value"],
      yields: position === "vertex" ? entry["base-yield"] : 0,
    };
  });
  return { pieces, setUp };
}
