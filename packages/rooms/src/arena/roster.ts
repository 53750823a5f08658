import type { InputAPI } from "@colyseus/core";
import {
  BotGunner,
  BotPilot,
  LEVELS,
  type Match,
  type Mount,
  MOUNTS,
  type Random,
  seatOf,
  SEATS_PER_SHIP,
  type Ship,
  type Skill,
  SKILLS,
} from "@wardroom/physics";
import type { ArenaInput } from "../protocol/arena.ts";
import type { ArenaOptions } from "../protocol/arena-messages.ts";
import type { RoomState, SeatState } from "../protocol/room.ts";
import type { Seats } from "../seats.ts";
import type { InputQueue } from "./input-queue.ts";
import { Logbook } from "./logbook.ts";
import { Muster } from "./muster.ts";
import { flawIn } from "./options.ts";
import { RemoteGunner } from "./remote-gunner.ts";
import { RemotePilot } from "./remote-pilot.ts";

/** Puts a person's connection or a bot behind each station of a match, following the room's seats. */
export class Roster {
  readonly logbook = new Logbook();
  readonly muster: Muster;
  /** Who was put at each seat, so that only a change replaces them. */
  private readonly posted = new Map<number, unknown>();

  constructor(
    private readonly match: Match,
    private readonly seats: Seats,
    private readonly people: RoomState["people"],
    private readonly inputs: InputAPI<ArenaInput>,
    private readonly random: Random,
    options: ArenaOptions,
  ) {
    // Empty turrets are given their bots only after this.
    const filled = options.fillWithBots && seats.all.some(({ holder }) => holder === "nobody");
    this.muster = new Muster(match, seats.records, people, flawIn(options) ?? (filled ? "bots" : null));
    // The practice range's targets have no seats, and all but the first are flown.
    for (const target of match.ships.slice(this.crewedShips + 1))
      target.pilot = new BotPilot(match, target, SKILLS.easy, random);
  }

  follow(): void {
    this.muster.follow(this.seats.records);
    for (const ship of this.match.ships.slice(0, this.crewedShips)) {
      const manned = MOUNTS.find((mount) => this.queueOf(this.seats.at(seatOf(ship.index, mount))));
      this.postPilot(ship, manned);
      // On the range, a bot leaves the targets to whoever is learning to shoot.
      for (const mount of MOUNTS)
        this.postGunner(ship, mount, this.match.setup.practice && manned !== undefined);
    }
  }

  private get crewedShips(): number {
    return this.seats.all.length / SEATS_PER_SHIP;
  }

  private postPilot(ship: Ship, manned: Mount | undefined): void {
    const number = seatOf(ship.index, "pilot");
    const seat = this.seats.at(number);
    const queue = this.queueOf(seat);
    ship.tally = this.logbook.signOn(number, seat);
    if (!this.post(number, queue ?? `${manned} ${seat.level}`)) return;
    ship.pilot = queue
      ? new RemotePilot(emptied(queue))
      : new BotPilot(this.match, ship, skillOf(seat), this.random, manned);
  }

  private postGunner(ship: Ship, mount: Mount, botsRest: boolean): void {
    const number = seatOf(ship.index, mount);
    const seat = this.seats.at(number);
    const queue = this.queueOf(seat);
    const turret = ship.turrets[mount];
    const idle = seat.holder === "nobody" || botsRest;
    if (seat.holder !== "nobody") turret.tally = this.logbook.signOn(number, seat);
    if (!this.post(number, queue ?? `${idle} ${seat.level}`)) return;
    if (queue) turret.gunner = new RemoteGunner(emptied(queue));
    else
      turret.gunner = idle ? undefined : new BotGunner(this.match, ship, mount, skillOf(seat), this.random);
  }

  /** Returns whether `who` is new to the seat. */
  private post(seat: number, who: unknown): boolean {
    const changed = this.posted.get(seat) !== who;
    this.posted.set(seat, who);
    return changed;
  }

  /** Only a user's newest connection steers. With none, a bot covers the seat. */
  private queueOf({ userId }: SeatState): InputQueue | undefined {
    const connection = this.people.get(userId)?.connection;
    return connection === undefined ? undefined : this.inputs.get(connection);
  }
}

function skillOf(seat: SeatState): Skill {
  return SKILLS[LEVELS.find((level) => level === seat.level) ?? "normal"];
}

/** What waits in a queue was meant for another seat or another match. */
function emptied(queue: InputQueue): InputQueue {
  while (queue.size > 0) queue.next();
  return queue;
}
