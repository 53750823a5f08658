import type { Client } from "@colyseus/core";
import { GuardedRoom } from "./guarded-room.ts";
import { LISTING_TOPIC, type ListingChange, listRooms } from "./listing.ts";
import type { Services } from "./services.ts";

export const LOBBY = "lobby";

/** The live list of rooms. It takes no messages: one can crash Colyseus's own `LobbyRoom`. */
export class LobbyRoom extends GuardedRoom {
  override autoDispose = false;

  override onCreate(setup: { services: Services }): void {
    super.onCreate(setup);
    void this.presence.subscribe(LISTING_TOPIC, (change: ListingChange) => {
      if (change.kind === "changed") this.broadcast("roomChanged", change.room);
      else this.broadcast("roomClosed", { id: change.id });
    });
  }

  override async onJoin(client: Client): Promise<void> {
    client.send("rooms", await listRooms());
  }

  protected override onReturn(client: Client): void {
    this.onJoin(client).catch((error: unknown) => this.services.logError(error, this.roomId));
  }
}
