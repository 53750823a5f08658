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
  seededRandom,
  type Ship,
  SKILLS,
} from "@wardroom/physics";
import type { ArenaInput } from "../protocol/arena.ts";
import type { RoomState, SeatState } from "../protocol/room.ts";
import type { Seats } from "../seats.ts";
import type { InputQueue } from "./input-queue.ts";
import { RemoteGunner } from "./remote-gunner.ts";
import { RemotePilot } from "./remote-pilot.ts";

/** Puts a person's connection or a bot behind each station of a match, following the room's seats. */
export class Roster {
  /** Who was put at each seat, so that only a change replaces them. */
  private readonly posted = new Map<number, unknown>();
  private readonly random: Random;

  constructor(
    private readonly match: Match,
    private readonly seats: Seats,
    private readonly people: RoomState["people"],
    private readonly inputs: InputAPI<ArenaInput>,
  ) {
    this.random = seededRandom(~match.setup.seed);
  }

  follow(): void {
    for (const ship of this.match.ships) {
      this.postPilot(ship);
      for (const mount of MOUNTS) this.postGunner(ship, mount);
    }
  }

  private postPilot(ship: Ship): void {
    const number = seatOf(ship.index, "pilot");
    const queue = this.queueOf(this.seats.at(number));
    const favoured =
      MOUNTS.find((mount) => this.queueOf(this.seats.at(seatOf(ship.index, mount)))) ?? "upper";
    if (!this.post(number, queue ?? favoured)) return;
    ship.pilot = queue
      ? new RemotePilot(emptied(queue))
      : new BotPilot(this.match, ship, favoured, this.random);
  }

  private postGunner(ship: Ship, mount: Mount): void {
    const number = seatOf(ship.index, mount);
    const seat = this.seats.at(number);
    const queue = this.queueOf(seat);
    if (!this.post(number, queue ?? `${seat.holder} ${seat.level}`)) return;
    const turret = ship.turrets[mount];
    const skill = SKILLS[LEVELS.find((level) => level === seat.level) ?? "normal"];
    if (queue) turret.gunner = new RemoteGunner(emptied(queue));
    else if (seat.holder === "nobody") turret.gunner = undefined;
    else turret.gunner = new BotGunner(this.match, ship, mount, skill, this.random);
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

/** What waits in a queue was meant for another seat or another match. */
function emptied(queue: InputQueue): InputQueue {
  while (queue.size > 0) queue.next();
  return queue;
}
