import type { Client } from "@colyseus/core";
import { GuardedRoom, identityOf } from "./guarded-room.ts";
import { isListedFor, LISTING_TOPIC, type ListingChange, listRooms } from "./listing.ts";
import { Queue } from "./queue.ts";
import type { Services } from "./services.ts";

export const LOBBY = "lobby";

/** The live list of rooms. It takes no messages: one can crash Colyseus's own `LobbyRoom`. */
export class LobbyRoom extends GuardedRoom {
  override autoDispose = false;
  /** The rooms that each client knows of. The id of a hidden room is its secret, even as it closes. */
  private readonly shown = new WeakMap<Client, Set<string>>();
  /** A change waits for any list that is being read, which might otherwise overwrite it. */
  private readonly queue = new Queue();

  override onCreate(setup: { services: Services }): void {
    void super.onCreate(setup);
    void this.presence.subscribe(LISTING_TOPIC, (change: ListingChange) => {
      void this.queue.run(() => this.clients.forEach((client) => this.tell(client, change)));
    });
  }

  protected override welcome(client: Client): Promise<void> {
    return this.queue.run(async () => {
      const rooms = await listRooms(identityOf(client).user.id, this.services.tables);
      this.shown.set(client, new Set(rooms.map(({ id }) => id)));
      client.send("rooms", rooms);
    });
  }

  private tell(client: Client, change: ListingChange): void {
    const shown = this.shown.get(client);
    const { user } = identityOf(client);
    const id = change.kind === "closed" ? change.id : change.listing.room.id;
    if (change.kind === "closed" || !isListedFor(user.id, change.listing)) {
      if (shown?.delete(id)) client.send("roomClosed", { id });
    } else if (shown && (!change.minor || change.listing.members.includes(user.id))) {
      shown.add(id);
      client.send("roomChanged", change.listing.room);
    }
  }
}
