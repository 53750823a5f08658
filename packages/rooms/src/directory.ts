import { setTimeout as pause } from "node:timers/promises";
import type { IRoomCache, Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { nth } from "@wardroom/physics";
import { z } from "zod";
import { Dispatcher } from "./dispatcher.ts";
import { openDoor, roomPassword } from "./door.ts";
import { gameNamed, gameRequest } from "./games.ts";
import { announce, awakeEntry, type Listing, listingOf, listRooms, noSuchRoom } from "./listing.ts";
import { Lobby } from "./lobby/lobby.ts";
import type { Party } from "./lobby/seekers.ts";
import type { RoomSummary, User } from "./protocol/room.ts";
import { Quarters } from "./quarters.ts";
import type { RoomRecord } from "./record.ts";
import { accept, parse, Refusal } from "./refusal.ts";
import { callRoom, type Reservation, reserve } from "./remote.ts";
import { seatFor, seatsFor } from "./seating.ts";
import type { Identity, Services } from "./services.ts";
import type { TableSight } from "./table/stored-room.ts";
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

/** The only way to make, enter or delete a room. Colyseus's own matchmaking routes are never served. */
export class Directory {
  readonly lobby: Lobby;
  readonly quarters: Quarters;
  private readonly dispatcher: Dispatcher;

  constructor(
    server: Server,
    private readonly services: Services,
  ) {
    Encoder.BUFFER_SIZE = STATE_BUFFER_BYTES;
    this.quarters = new Quarters(server, services, (party) => this.match(party));
    this.dispatcher = new Dispatcher(this.quarters, services);
    this.lobby = new Lobby(this.dispatcher, services);
  }

  /** Call it once Colyseus is listening. */
  takeRooms(): Promise<void> {
    return this.dispatcher.listen();
  }

  drain(deadline: AbortSignal): Promise<void> {
    return this.quarters.drain((game, opening) => this.dispatcher.run("takeOver", game, opening), deadline);
  }

  list(user: User): Promise<RoomSummary[]> {
    return listRooms(user.id, this.services.tables);
  }

  async create(host: User, request: unknown, address: string): Promise<string> {
    const { game, name = `${host.name}’s room`, hidden, password, ...asked } = parse(roomRequest, request);
    const passwordHash = password ? await this.services.passwords.hash(password) : null;
    const door = { ...openDoor(), hidden, passwordHash };
    return this.dispatcher.run("open", {
      game: gameNamed(game).name,
      host,
      name,
      asked,
      people: [],
      door,
      address,
    });
  }

  async join(identity: Identity, id: string, request: unknown): Promise<Reservation> {
    const { password = "" } = parse(joinRequest, request);
    return reserve(await this.admitTo(id, identity.user, password), identity);
  }

  /** A table of this game, for a user whom its door would let in. */
  async lookAt(user: User, id: string, game: string): Promise<TableSight> {
    const { name } = await this.admitTo(id, user, "");
    if (name !== game) throw new Refusal("invalid", `That is not a table of ${game}.`);
    return callRoom(id, "sight");
  }

  async exists(id: string): Promise<boolean> {
    return ((await awakeEntry(id)) ?? (await this.services.tables.listing(id))) !== undefined;
  }

  /** Refuses unless `from` may invite this user to the room. */
  async invite(from: User, id: string, userId: string): Promise<Pick<RoomRecord, "name" | "game">> {
    await this.admitTo(id, from, "");
    return accept(await callRoom(id, "invite", from, userId));
  }

  /** Opens a room of another game for everyone in this one. `absent` are the players who were not there to hear of it. */
  async moveOn(
    host: User,
    id: string,
    request: unknown,
    address: string,
  ): Promise<{ id: string; absent: string[] }> {
    const game = gameNamed(parse(gameRequest, request).game);
    await this.admitTo(id, host, "");
    const { name, phase, door, people, present } = accept(await callRoom(id, "company", host));
    const seated = people.filter(({ userId }) => present.includes(userId));
    const absent = [...new Set(people.map(({ userId }) => userId))].filter((each) => !present.includes(each));
    const next = await this.dispatcher.run("open", {
      ...{ game: game.name, host, name, people: seated, address },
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
    return this.services.cluster.exclusively(id, async () => {
      const entry = await awakeEntry(id);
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

  private async match({ game: name, users }: Party): Promise<string> {
    const [game, host] = [gameNamed(name), nth(users, 0)];
    const asked = { options: game.quickMatchOptions };
    const id = await this.dispatcher.run("open", {
      game: name,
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
      const entry = (await awakeEntry(id)) ?? (await this.dispatcher.run("wake", id));
      const admission = await callRoom(id, "admit", user, password);
      if (typeof admission === "object") throw new Refusal(admission.code, admission.message);
      if (admission === "admitted") return entry;
      // A table that is falling asleep can be woken again in a moment.
      await pause(CLOSING_MS);
    }
    throw noSuchRoom();
  }
}
