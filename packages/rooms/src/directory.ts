import { setTimeout as pause } from "node:timers/promises";
import { generateId, type IRoomCache, matchMaker, type Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { nth } from "@wardroom/physics";
import { z } from "zod";
import { openDoor, roomPassword } from "./door.ts";
import type { Game } from "./game.ts";
import { gameNamed, gameRequest, GAMES } from "./games.ts";
import type { SetupRequest } from "./hosted-room.ts";
import { announce, type Listing, listingOf, listRooms } from "./listing.ts";
import { Lobby } from "./lobby/lobby.ts";
import type { Party } from "./lobby/seekers.ts";
import type { RoomSummary, User } from "./protocol/room.ts";
import { Queue } from "./queue.ts";
import type { DoorRecord, RoomRecord, SeatRecord } from "./record.ts";
import { accept, parse, Refusal } from "./refusal.ts";
import { callRoom, type Reservation } from "./remote.ts";
import { seatFor, seatsFor } from "./seating.ts";
import type { Identity, Services } from "./services.ts";
import { checkSpace } from "./space.ts";
import { reviveDesign } from "./table/design.ts";
import type { TableSight } from "./table/stored-room.ts";
import { reviveWords } from "./table/word-list.ts";
import { roomName } from "./text.ts";

/** A full room's state is about 40 kB, and one larger than the buffer can corrupt a join. */
const STATE_BUFFER_BYTES = 64 * 1024;
const CLOSING_MS = 50;
const JOIN_TRIES = 20;

const roomRequest = z.strictObject({
  game: z.string("Say which game the room is for."),
  name: roomName.optional(),
  seats: z.unknown().optional(),
  options: z.unknown().optional(),
  hidden: z.boolean().default(false),
  password: roomPassword.optional(),
});
const joinRequest = z.object({ password: roomPassword.optional() }).default({});

/** A room that is about to be opened. */
interface Plan {
  host: User;
  name: string;
  asked: SetupRequest;
  people: SeatRecord[];
  door: DoorRecord;
}

function noSuchRoom(): Refusal {
  return new Refusal("not_found", "That room has closed, or the link is wrong.");
}

/** The only way to make, enter or delete a room. Colyseus's own matchmaking routes are never served. */
export class Directory {
  readonly lobby: Lobby;
  /** Rooms open one at a time, so that a burst can neither slip past the limits nor wake a table twice. */
  private readonly opening = new Queue();

  constructor(
    server: Server,
    private readonly services: Services,
  ) {
    Encoder.BUFFER_SIZE = STATE_BUFFER_BYTES;
    this.lobby = new Lobby(server, { services, match: (party) => this.match(party) });
    for (const game of GAMES) server.define(game.name, game.Room, { services });
  }

  list(user: User): Promise<RoomSummary[]> {
    return listRooms(user.id, this.services.tables);
  }

  async create(host: User, request: unknown): Promise<string> {
    const { game, name = `${host.name}’s room`, hidden, password, ...asked } = parse(roomRequest, request);
    const passwordHash = password ? await this.services.passwords.hash(password) : null;
    return this.open(gameNamed(game), {
      host,
      name,
      asked,
      people: [],
      door: { ...openDoor(), hidden, passwordHash },
    });
  }

  async join(identity: Identity, id: string, request: unknown): Promise<Reservation> {
    const { password = "" } = parse(joinRequest, request);
    return matchMaker.reserveSeatFor(await this.admitTo(id, identity.user, password), {}, identity);
  }

  /** A table of this game, for a user whom its door would let in. */
  async lookAt(user: User, id: string, game: string): Promise<TableSight> {
    const { name } = await this.admitTo(id, user, "");
    if (name !== game) throw new Refusal("invalid", `That is not a table of ${game}.`);
    return callRoom(id, "sight");
  }

  async exists(id: string): Promise<boolean> {
    return ((await this.awake(id)) ?? (await this.services.tables.listing(id))) !== undefined;
  }

  /** Refuses unless `from` may invite this user to the room. */
  async invite(from: User, id: string, userId: string): Promise<Pick<RoomRecord, "name" | "game">> {
    await this.admitTo(id, from, "");
    return accept(await callRoom(id, "invite", from, userId));
  }

  /** Opens a room of another game for everyone in this one. `absent` are the players who were not there to hear of it. */
  async moveOn(host: User, id: string, request: unknown): Promise<{ id: string; absent: string[] }> {
    const game = gameNamed(parse(gameRequest, request).game);
    await this.admitTo(id, host, "");
    const { name, phase, door, people, present } = accept(await callRoom(id, "company", host));
    const seated = people.filter(({ userId }) => present.includes(userId));
    const absent = [...new Set(people.map(({ userId }) => userId))].filter((each) => !present.includes(each));
    const next = await this.open(game, {
      ...{ host, name, people: seated },
      asked: { seats: await seatsFor(game, people.length, this.services) },
      door: { ...door, admitted: [...present, ...absent] },
    });
    await callRoom(id, "leadTo", next);
    // Only a table's game is worth coming back to.
    if (phase === "waiting" || !(await this.services.tables.listing(id))) await this.delete(host, id);
    return { id: next, absent };
  }

  /** It wakes nothing, so a damaged table can be deleted too. */
  delete(user: User, id: string): Promise<void> {
    return this.opening.run(async () => {
      const entry = await this.awake(id);
      const listing: Listing | undefined = entry ? listingOf(entry) : await this.services.tables.listing(id);
      if (!listing) throw noSuchRoom();
      if (listing.room.host.id !== user.id)
        throw new Refusal("forbidden", "Only the host can delete a room.");
      if (!listing.room.deletable)
        throw new Refusal("forbidden", "Other people have played this game, so it stays.");
      if (entry) await callRoom(id, "close");
      await this.services.tables.delete(id);
      announce({ kind: "closed", id });
    });
  }

  private async open(game: Game, { host, name, asked, people, door }: Plan): Promise<string> {
    const { seats, options, words, ...designs } = await game.parseSetup(asked, this.services);
    const record: RoomRecord = {
      ...{ id: generateId(12), game: game.name, name, host, door, createdAtMs: Date.now() },
      phase: "waiting",
      options: { ...options },
      seats: game.seat(people, seats),
    };
    await this.opening.run(async () => {
      await checkSpace(host);
      await matchMaker.createRoom(game.name, { record: { ...record, wordsHash: words?.hash }, ...designs });
    });
    return record.id;
  }

  private async match({ game: name, users }: Party): Promise<string> {
    const [game, host] = [gameNamed(name), nth(users, 0)];
    const asked = { options: game.quickMatchOptions };
    const id = await this.open(game, {
      host,
      name: "Quick match",
      asked,
      people: users.map(seatFor),
      door: openDoor(),
    });
    await callRoom(id, "startOnceGathered");
    return id;
  }

  private async admitTo(id: string, user: User, password: string): Promise<IRoomCache> {
    for (let tries = 0; tries < JOIN_TRIES; tries++) {
      const entry = (await this.awake(id)) ?? (await this.wake(id));
      const admission = await callRoom(id, "admit", user, password);
      if (typeof admission === "object") throw new Refusal(admission.code, admission.message);
      if (admission === "admitted") return entry;
      // A table that is falling asleep can be woken again in a moment.
      await pause(CLOSING_MS);
    }
    throw noSuchRoom();
  }

  private async awake(id: string): Promise<IRoomCache | undefined> {
    return (await matchMaker.query({ roomId: id })).find(listingOf);
  }

  private async wake(id: string): Promise<IRoomCache> {
    const { tables, designs, wordLists } = this.services;
    const asleep = await tables.load(id);
    if (!asleep) throw noSuchRoom();
    // Its word graph and its design are made before its turn in the queue, where they would hold up every other room.
    await this.unlessDamaged(id, () => reviveWords(wordLists, JSON.parse(asleep.record)));
    const source = asleep.design;
    const design = await this.unlessDamaged(id, () => reviveDesign(designs, source));
    const woken = await this.opening.run(async () => {
      const entry = await this.awake(id);
      if (entry) return entry;
      const stored = await tables.load(id);
      if (!stored) throw noSuchRoom();
      if (stored.design !== source) return undefined;
      await checkSpace();
      return this.unlessDamaged(id, () =>
        matchMaker.createRoom(stored.game, { record: JSON.parse(stored.record) as unknown, design }),
      );
    });
    return woken ?? this.wake(id);
  }

  private async unlessDamaged<Result>(id: string, read: () => Promise<Result>): Promise<Result> {
    try {
      return await read();
    } catch (error) {
      if (error instanceof Refusal && ["too_many", "damaged"].includes(error.code)) throw error;
      this.services.logError(error, id);
      throw new Refusal("damaged", "This table’s stored data cannot be read. Tell whoever runs the server.");
    }
  }
}
