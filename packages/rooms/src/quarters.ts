import { setTimeout as pause } from "node:timers/promises";
import { generateId, type IRoomCache, matchMaker, type Server } from "@colyseus/core";
import { gameNamed, GAMES } from "./games.ts";
import type { GuardedRoom, Relocate } from "./guarded-room.ts";
import type { SetupRequest } from "./hosted-room.ts";
import { awakeEntry, noSuchRoom } from "./listing.ts";
import { LOBBY, type LobbyOpening, LobbyRoom } from "./lobby/lobby-room.ts";
import type { User } from "./protocol/room.ts";
import type { DoorRecord, RoomRecord, SeatRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";
import { createRoom } from "./remote.ts";
import type { Services } from "./services.ts";
import { checkSpace } from "./space.ts";
import { wakeTable } from "./table/waking.ts";

const VACATE_EVERY_MS = 200;

/** A room that is about to be opened. */
export interface Plan {
  game: string;
  host: User;
  name: string;
  asked: SetupRequest;
  people: SeatRecord[];
  door: DoorRecord;
  /** Where the request came from, if it came from one place. */
  address?: string;
}

/** The rooms that this process holds, and the opening of more. */
export class Quarters {
  readonly rooms = new Set<GuardedRoom>();
  private readonly addresses = new Map<string, string | undefined>();
  private draining = false;

  constructor(
    server: Server,
    private readonly services: Services,
    match: LobbyOpening["match"],
  ) {
    const kinds = GAMES.map((game) => server.define(game.name, game.Room, { services }));
    for (const kind of [server.define(LOBBY, LobbyRoom, { services, match }), ...kinds]) {
      kind.on("create", (room: GuardedRoom) => this.rooms.add(room));
      kind.on("dispose", (room: GuardedRoom) => {
        this.rooms.delete(room);
        this.addresses.delete(room.roomId);
      });
    }
  }

  get takesRooms(): boolean {
    return this.services.holdsRooms && !this.draining;
  }

  get load(): number {
    let load = 0;
    for (const room of this.rooms) load += room.weight;
    return load;
  }

  async open({ game: name, asked, people, address, ...rest }: Plan): Promise<string> {
    const game = gameNamed(name);
    const { seats, options, words, ...designs } = await game.parseSetup(asked, this.services);
    const record: RoomRecord = {
      ...{ id: generateId(12), game: name, createdAtMs: Date.now(), ...rest },
      phase: "waiting",
      options: { ...options },
      seats: game.seat(people, seats),
    };
    // One at a time, so that a burst cannot slip past the limits.
    await this.services.cluster.exclusively(`host ${record.host.id}`, async () => {
      await checkSpace(record.host);
      this.checkAddress(address);
      await createRoom(name, { record: { ...record, wordsHash: words?.hash }, ...designs });
      this.addresses.set(record.id, address);
    });
    return record.id;
  }

  async wake(id: string): Promise<IRoomCache> {
    const woken = (await awakeEntry(id)) ?? (await wakeTable(id, this.services));
    if (!woken) throw noSuchRoom();
    return woken;
  }

  openLobby(): Promise<IRoomCache> {
    return this.services.cluster.exclusively(
      LOBBY,
      async () => ((await matchMaker.getRoomById(LOBBY)) as IRoomCache | undefined) ?? createRoom(LOBBY, {}),
    );
  }

  /** Carries on a room that another process is giving up, under the same id. */
  async takeOver(game: string, opening: object): Promise<void> {
    await checkSpace();
    await createRoom(game, opening);
  }

  /** Gives up each room as soon as it can go. It resolves when none is left, or at the deadline. */
  async drain(relocate: Relocate, deadline: AbortSignal): Promise<void> {
    this.draining = true;
    const leaving = new Set<GuardedRoom>();
    while (this.rooms.size > 0 && !deadline.aborted) {
      for (const room of this.rooms) {
        room.hasNotice = true;
        if (leaving.has(room) || room.isInMatch) continue;
        leaving.add(room);
        room.vacate(relocate).catch((error: unknown) => this.services.logError(error, room.roomId));
      }
      await pause(this.rooms.size > 0 ? VACATE_EVERY_MS : 0);
    }
  }

  /** After being out of touch: lets go of every room that has gone to another process meanwhile. */
  async dropLostRooms(): Promise<void> {
    const entries = await matchMaker.findRoomsByIds(Array.from(this.rooms, ({ roomId }) => roomId));
    for (const room of [...this.rooms]) {
      const holder = entries.get(room.roomId)?.processId ?? matchMaker.processId;
      if (holder !== matchMaker.processId || !(await room.isCurrent())) await room.evict();
    }
  }

  private checkAddress(address: string | undefined): void {
    const { roomsPerAddress } = this.services;
    if (!address || [...this.addresses.values()].filter((each) => each === address).length < roomsPerAddress)
      return;
    throw new Refusal(
      "too_many",
      `Your network has ${roomsPerAddress} rooms open. Close or delete one first.`,
    );
  }
}
