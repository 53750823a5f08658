import { type IRoomCache, matchMaker, type Server } from "@colyseus/core";
import { gameNamed, gameRequest } from "../games.ts";
import type { Crowd } from "../protocol/lobby.ts";
import type { User } from "../protocol/room.ts";
import { parse, Refusal } from "../refusal.ts";
import { callRoom, type Reservation } from "../remote.ts";
import { usualSeats } from "../seating.ts";
import type { Identity } from "../services.ts";
import { LOBBY, type LobbyOpening, LobbyRoom } from "./lobby-room.ts";

/** The way to the one lobby room, which opens when it is first wanted. */
export class Lobby {
  private room: Promise<IRoomCache> | undefined;

  constructor(
    server: Server,
    private readonly opening: LobbyOpening,
  ) {
    server.define(LOBBY, LobbyRoom, opening);
  }

  async join(identity: Identity): Promise<Reservation> {
    return matchMaker.reserveSeatFor(await this.find(), {}, identity);
  }

  async online(): Promise<Crowd["people"]> {
    return callRoom((await this.find()).roomId, "online");
  }

  async seek(user: User, request: unknown): Promise<void> {
    const game = gameNamed(parse(gameRequest, request).game);
    const wanted = await usualSeats(game, this.opening.services);
    if (!(await callRoom((await this.find()).roomId, "seek", user, game.name, wanted)))
      throw new Refusal("forbidden", "Join the lobby first: that is where you hear of the match.");
  }

  async stopSeeking({ id }: User): Promise<void> {
    await callRoom((await this.find()).roomId, "stopSeeking", id);
  }

  private find(): Promise<IRoomCache> {
    return (this.room ??= matchMaker.createRoom(LOBBY, {}));
  }
}
