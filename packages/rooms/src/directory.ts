import { type IRoomCache, matchMaker, type Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { z } from "zod";
import { gameNamed, GAMES } from "./games.ts";
import { listRooms, summaryOf } from "./listing.ts";
import { LOBBY, LobbyRoom } from "./lobby-room.ts";
import { MAX_ROOM_NAME_LENGTH, type RoomSummary, type User } from "./protocol/room.ts";
import { parse, Refusal } from "./refusal.ts";
import type { RoomSetup, SeatedRoom } from "./seated-room.ts";
import type { Identity, Services } from "./services.ts";
import { lineOfText } from "./text.ts";

const MAX_ROOMS = 500;
const MAX_ROOMS_PER_HOST = 10;
/** A full room's state is about 40 kB, and one larger than the buffer can corrupt a join. */
const STATE_BUFFER_BYTES = 64 * 1024;

export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

const roomRequest = z.strictObject({
  game: z.string("Say which game the room is for."),
  name: lineOfText("A room's name", MAX_ROOM_NAME_LENGTH).optional(),
  seats: z.unknown().optional(),
  options: z.unknown().optional(),
});

/** The only way to make, enter or delete a room. Colyseus's own matchmaking routes are never served. */
export class Directory {
  private lobby: Promise<IRoomCache> | undefined;
  private creating: Promise<unknown> = Promise.resolve();

  constructor(server: Server, services: Services) {
    Encoder.BUFFER_SIZE = STATE_BUFFER_BYTES;
    server.define(LOBBY, LobbyRoom, { services });
    for (const game of GAMES) server.define(game.name, game.Room, { services });
  }

  list(): Promise<RoomSummary[]> {
    return listRooms();
  }

  /** One at a time, so that a burst of requests cannot slip past the limits together. */
  create(host: User, request: unknown): Promise<string> {
    const created = this.creating.then(() => this.createNow(host, request));
    this.creating = created.catch(() => undefined);
    return created;
  }

  async join(identity: Identity, id: string): Promise<Reservation> {
    const { entry } = await this.find(id);
    if (entry.locked) throw new Refusal("full", "That room is full.");
    return matchMaker.reserveSeatFor(entry, {}, identity);
  }

  async joinLobby(identity: Identity): Promise<Reservation> {
    this.lobby ??= matchMaker.createRoom(LOBBY, {});
    return matchMaker.reserveSeatFor(await this.lobby, {}, identity);
  }

  async delete(user: User, id: string): Promise<void> {
    const { summary } = await this.find(id);
    if (summary.host.id !== user.id) throw new Refusal("forbidden", "Only the host can delete a room.");
    await matchMaker.remoteRoomCall<SeatedRoom<unknown>>(id, "close", []);
  }

  private async createNow(host: User, request: unknown): Promise<string> {
    const asked = parse(roomRequest, request);
    const game = gameNamed(asked.game);
    const setup: Omit<RoomSetup<object>, "services"> = {
      name: asked.name ?? `${host.name}’s room`,
      host,
      seats: parse(game.seats, asked.seats),
      options: parse(game.options, asked.options ?? {}),
    };
    const rooms = await listRooms();
    if (rooms.length >= MAX_ROOMS) throw new Refusal("full", "This server has all the rooms it can hold.");
    if (rooms.filter((room) => room.host.id === host.id).length >= MAX_ROOMS_PER_HOST) {
      throw new Refusal("too_many", `You already host ${MAX_ROOMS_PER_HOST} rooms. Delete one first.`);
    }
    return (await matchMaker.createRoom(game.name, setup)).roomId;
  }

  private async find(id: string): Promise<{ entry: IRoomCache; summary: RoomSummary }> {
    const [entry] = await matchMaker.query({ roomId: id });
    const summary = entry && summaryOf(entry);
    if (!entry || !summary) throw new Refusal("not_found", "That room has closed, or the link is wrong.");
    return { entry, summary };
  }
}
