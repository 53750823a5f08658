import type { Level, Mount, Named, ShipSpec, Station, Tally, Weapon } from "@wardroom/physics";

export const MAX_ROOM_DESIGNS = 4;
/** For the `arena` option: another one for each match. */
export const ANY_ARENA = "";

export interface ArenaOptions {
  /** For a ship that normally has 1,000. Other ships, and shields, keep in proportion. */
  hull: number;
  closeAfterSeconds: number;
  /** Whether bots take the empty turrets. An empty pilot's seat always gets one. */
  fillWithBots: boolean;
  /** Of the bots that fill seats by themselves. */
  level: Level;
  /** The first match starts by itself once two people share a ship. */
  startWhenCrewed: boolean;
  /** An arena's key. */
  arena: string;
  /** The ids of designs, whose ships, weapons and arenas join the standard ones. */
  designs: string[];
  /** The practice range: one ship, and two targets. */
  practice: boolean;
  /** Fixes all that is drawn by lot: the rocks, the pickups and the bots' ships. */
  seed?: number | undefined;
}

/** All that a room's crews and host can choose from. */
export interface Choices {
  ships: ShipSpec[];
  weapons: Weapon[];
  arenas: Named[];
}

/** One player's match, or one bot's. */
export interface Score extends Tally {
  /** A bot has none. */
  userId: string;
  name: string;
  ship: number;
  /** Every one that they worked. */
  stations: Station[];
}

/** The requests that only an arena answers. */
export interface ArenaRequests {
  /** By its pilot; with none, by its crew; with no people aboard, by the host. An empty key takes the pick back. */
  pickShip: { ship: number; model: string };
  /** By its gunner, or by the same stand-ins. The first ones fill the turret's slots. */
  pickWeapons: { ship: number; mount: Mount; weapons: string[] };
  /** With a seat of one's own ship. A person there must ask for it too. One's own seat withdraws the offer. */
  swap: { seat: number };
  /** An enemy, for one's own crew, or `NO_SHIP`. */
  mark: { ship: number };
  /** Answered with the crew's `Mark`. */
  marked: undefined;
}

export interface Mark {
  ship: number;
  /** The name of whoever made it. */
  by: string;
}

export interface ArenaMessages {
  /** To a crew alone, when their mark changes. */
  marked: Mark;
}
