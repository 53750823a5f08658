import type { Client } from "@colyseus/core";
import type { Attendance } from "./attendance.ts";
import { Chat } from "./chat.ts";
import type { Dismissal } from "./dismissal.ts";
import { identityOf } from "./guarded-room.ts";
import type { Channel, User } from "./protocol/room.ts";
import type { IceServer, VoiceChannel, VoiceRequest, VoiceScope } from "./protocol/voice.ts";
import { Refusal } from "./refusal.ts";
import type { Seats } from "./seats.ts";
import { Switchboard } from "./voice/switchboard.ts";

/** What talk needs of its room. */
export interface Company {
  clients: readonly Client[];
  seats: Seats;
  attendance: Attendance;
  hasCrewVoice: boolean;
  sideOf: (seat: number) => number;
  iceServers: (userId: string) => IceServer[];
}

/** Who hears whom in a room, in chat and by voice. It goes by the seats. */
export class Talk {
  private readonly chat: Chat;
  /** None until someone joins voice. */
  private switchboard: Switchboard | undefined;

  constructor(private readonly room: Company) {
    this.chat = new Chat(room.clients);
  }

  say(user: User, to: Channel, text: string): void {
    this.chat.say(user, to, text, to === "room" ? "everyone" : this.crewOf(user));
  }

  catchUp(client: Client): void {
    this.chat.catchUp(client);
  }

  answerVoice(client: Client, request: VoiceRequest): unknown {
    // Every page asks this as it opens.
    if (request.type === "who" && !this.switchboard) return { crews: this.room.hasCrewVoice, members: [] };
    if (!this.room.attendance.isPresent(identityOf(client).user.id))
      throw new Refusal("forbidden", "You are not in this room.");
    return (this.switchboard ??= this.openSwitchboard()).answer(client, request);
  }

  hangUp(client: Client): void {
    this.switchboard?.leave(client);
  }

  /** Puts each voice in the channel that its seat now calls for. */
  follow(): void {
    this.switchboard?.follow();
  }

  heed(dismissal: Dismissal): void {
    this.chat.heed(dismissal);
    // A banned user's socket may take half a minute to close, and they must not be heard meanwhile.
    this.follow();
  }

  private crewOf(user: User): Set<string> {
    const { seats, sideOf } = this.room;
    const [own] = seats.heldBy(user.id);
    if (own === undefined) throw new Refusal("forbidden", "Take a seat to talk to a crew.");
    return new Set(seats.all.filter((_, seat) => sideOf(seat) === sideOf(own)).map(({ userId }) => userId));
  }

  private openSwitchboard(): Switchboard {
    const { clients, hasCrewVoice, iceServers } = this.room;
    return new Switchboard({
      clients,
      crews: hasCrewVoice,
      channelOf: (userId, scope) => this.channelOf(userId, scope),
      iceServers,
    });
  }

  private channelOf(userId: string, scope: VoiceScope): VoiceChannel {
    const { seats, hasCrewVoice, sideOf } = this.room;
    const [seat] = seats.heldBy(userId);
    if (seat === undefined) return "spectators";
    return scope === "crew" && hasCrewVoice ? `crew ${sideOf(seat)}` : "players";
  }
}
