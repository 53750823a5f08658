import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Dispatcher } from "../dispatcher.ts";
import { gameNamed, gameRequest } from "../games.ts";
import type { Crowd } from "../protocol/lobby.ts";
import type { User } from "../protocol/room.ts";
import { parse, Refusal } from "../refusal.ts";
import { callRoom, type Reservation, reserve } from "../remote.ts";
import { usualSeats } from "../seating.ts";
import type { Identity, Services } from "../services.ts";
import { LOBBY } from "./lobby-room.ts";

/** The way to the one lobby room of all processes, which opens when it is first wanted. */
export class Lobby {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly services: Services,
  ) {}

  async join(identity: Identity): Promise<Reservation> {
    return reserve(await this.find(), identity);
  }

  async online(): Promise<Crowd["people"]> {
    return callRoom((await this.find()).roomId, "online");
  }

  async seek(user: User, request: unknown): Promise<void> {
    const game = gameNamed(parse(gameRequest, request).game);
    const wanted = await usualSeats(game, this.services);
    if (!(await callRoom((await this.find()).roomId, "seek", user, game.name, wanted)))
      throw new Refusal("forbidden", "Join the lobby first: that is where you hear of the match.");
  }

  async stopSeeking({ id }: User): Promise<void> {
    await callRoom((await this.find()).roomId, "stopSeeking", id);
  }

  private async find(): Promise<IRoomCache> {
    return (
      ((await matchMaker.getRoomById(LOBBY)) as IRoomCache | undefined) ?? this.dispatcher.run("openLobby")
    );
  }
}
