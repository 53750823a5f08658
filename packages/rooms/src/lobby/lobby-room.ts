import type { Client } from "@colyseus/core";
import { dequal } from "dequal/lite";
import { Chat, chatRequest } from "../chat.ts";
import type { Dismissal } from "../dismissal.ts";
import { GuardedRoom, identityOf } from "../guarded-room.ts";
import { isListedFor, LISTING_TOPIC, type ListingChange, listRooms } from "../listing.ts";
import type { Crowd, LobbyMessages } from "../protocol/lobby.ts";
import { JOIN_AGAIN, type User } from "../protocol/room.ts";
import { Queue } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { Roll, ROLL_CALL_TOPIC, ROLL_TOPIC, type RollAnswer } from "./roll.ts";
import { type Party, Seekers } from "./seekers.ts";

export const LOBBY = "lobby";

const PEOPLE_SHOWN = 50;
const NEWS_EVERY_MS = 1000;
/** A crowded lobby hears who is online less often, so that telling it costs the same. */
const CROWD_MS_PER_CLIENT = 10;
const SEEK_PATIENCE_MS = 15_000;

export interface LobbyOpening {
  services: Services;
  /** Opens a room with these people in its seats, and gives its id. */
  match: (party: Party) => Promise<string>;
}

/** Where people find each other: the live list of rooms, who is online, chat and quick matches. */
export class LobbyRoom extends GuardedRoom {
  override autoDispose = false;
  /** The rooms that each client knows of. The id of a hidden room is its secret, even as it closes. */
  private readonly shown = new WeakMap<Client, Set<string>>();
  /** A change waits for any list that is being read, which might otherwise overwrite it. */
  private readonly queue = new Queue();
  private readonly chat = new Chat(this.clients);
  private readonly roll = new Roll();
  private readonly seekers = new Seekers(SEEK_PATIENCE_MS);
  private match!: LobbyOpening["match"];
  private crowd: Crowd = { count: 0, people: [] };
  private crowdAtMs = 0;
  private seeksChanged = false;

  override onCreate(opening: LobbyOpening): void {
    void super.onCreate(opening);
    this.roomId = LOBBY;
    this.match = opening.match;
    void this.presence.subscribe(LISTING_TOPIC, (change: ListingChange) => {
      void this.queue.run(() => this.clients.forEach((client) => this.tell(client, change)));
    });
    void Promise.resolve(
      this.presence.subscribe(ROLL_TOPIC, (answer: RollAnswer) => this.roll.hear(answer, Date.now())),
    ).then(() => void this.presence.publish(ROLL_CALL_TOPIC, {}));
    this.answer("chat", chatRequest.pick({ text: true }), ({ user }, { text }) =>
      this.chat.say(user, "room", text, "everyone"),
    );
    this.clock.setInterval(() => this.spreadNews(), NEWS_EVERY_MS);
  }

  override onDrop(client: Client): void {
    super.onDrop(client);
    this.onLeave(client);
  }

  /** Nobody is matched who has gone. */
  override onLeave(client: Client): void {
    const { id } = identityOf(client).user;
    if (this.clientsOf(id).every((other) => other === client)) this.stopSeeking(id);
  }

  /** This and the next two are public so that any process can call them through the matchmaker. */
  online(): Crowd["people"] {
    return this.roll.people(Date.now());
  }

  /** Returns whether the user has the lobby open, without which they could not be told of a match. */
  seek(user: User, game: string, wanted: number): boolean {
    if (this.clientsOf(user.id).length === 0) return false;
    this.seekers.add({ user, game, wanted, sinceMs: Date.now() });
    this.startMatches();
    this.tellSeeker(user.id);
    return true;
  }

  stopSeeking(userId: string): void {
    if (this.seekers.remove(userId)) this.tellSeeker(userId);
  }

  override vacate(): Promise<void> {
    return this.shut(JOIN_AGAIN);
  }

  protected override get gameName(): null {
    return null;
  }

  protected override welcome(client: Client): Promise<void> {
    const { user } = identityOf(client);
    this.chat.catchUp(client);
    client.send("online", this.crowd);
    client.send("seeks", this.seekers.news()(user.id));
    return this.queue.run(async () => {
      const rooms = await listRooms(user.id, this.services.tables);
      this.shown.set(client, new Set(rooms.map(({ id }) => id)));
      client.send("rooms", rooms);
    });
  }

  protected override dismiss(dismissal: Dismissal): void {
    super.dismiss(dismissal);
    this.chat.heed(dismissal);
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

  /** The seeker hears at once, and everyone else with the next news. */
  private tellSeeker(userId: string): void {
    this.seeksChanged = true;
    for (const client of this.clientsOf(userId)) client.send("seeks", this.seekers.news()(userId));
  }

  private spreadNews(): void {
    this.startMatches();
    if (this.seeksChanged) {
      const news = this.seekers.news();
      for (const client of this.clients) client.send("seeks", news(identityOf(client).user.id));
      this.seeksChanged = false;
    }
    if (Date.now() - this.crowdAtMs < this.clients.length * CROWD_MS_PER_CLIENT) return;
    const people = this.online();
    const crowd = { count: people.length, people: people.slice(0, PEOPLE_SHOWN) };
    if (dequal(crowd, this.crowd)) return;
    [this.crowd, this.crowdAtMs] = [crowd, Date.now()];
    this.broadcast("online", crowd);
  }

  private startMatches(): void {
    for (const party of this.seekers.takeParties(Date.now())) {
      this.seeksChanged = true;
      void this.roomFor(party).then((matched) => {
        for (const client of party.users.flatMap(({ id }) => this.clientsOf(id)))
          client.send("matched", matched);
      });
    }
  }

  private async roomFor(party: Party): Promise<LobbyMessages["matched"]> {
    try {
      return { id: await this.match(party) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      this.services.logError(error, this.roomId);
      return { refusal: "The server could not open a room." };
    }
  }
}
