import type { Client } from "@colyseus/core";
import { identityOf, isOpen } from "../guarded-room.ts";
import {
  type IceServer,
  MAX_VOICE_CHANNEL_SIZE,
  type Signal,
  type VoiceChannel,
  type VoiceMember,
  type VoiceRequest,
  type VoiceRoster,
  type VoiceScope,
} from "../protocol/voice.ts";
import { Refusal } from "../refusal.ts";
import { Limit } from "./limits.ts";

/** What a switchboard needs of its room. */
export interface Premises {
  clients: readonly Client[];
  crews: boolean;
  /** Where the user belongs as the seats are now. */
  channelOf(userId: string, scope: VoiceScope): VoiceChannel;
  iceServers(userId: string): IceServer[];
}

interface Line {
  client: Client;
  scope: VoiceScope;
  member: VoiceMember;
  /** By the member that they go to. */
  signals: Limit<number>;
}

/** Who is in which of a room's voice channels, and the signals between them. Sound never passes through it. */
export class Switchboard {
  /** By user id: a person has one voice, however many tabs. */
  private readonly lines = new Map<string, Line>();
  private readonly entries = new Limit<string>("entries");
  private readonly requests = new Limit<string>("requests");
  private entered = 0;

  constructor(private readonly room: Premises) {}

  answer(client: Client, request: VoiceRequest): unknown {
    const { user } = identityOf(client);
    const limited = request.type !== "signal" && request.type !== "leave";
    if (limited && !this.requests.spend(user.id))
      throw new Refusal("too_many", "Too many voice requests. Wait a moment, and try again.");
    switch (request.type) {
      case "who":
        return { crews: this.room.crews, members: this.members } satisfies VoiceRoster;
      case "join":
        return this.join(client, request.scope ?? "everyone", request.muted ?? false);
      case "leave":
        return this.leave(client);
      case "mute":
        return this.mute(this.lineOf(client), request.muted);
      case "ice":
        return this.room.iceServers(this.lineOf(client).member.user.id);
      case "signal":
        return this.pass(this.lineOf(client), request.to, request.signal);
    }
  }

  leave(client: Client): void {
    const line = this.lines.get(identityOf(client).user.id);
    if (line?.client !== client) return;
    this.remove(line);
    this.announce();
  }

  /** Moves those whose seats have changed, and removes those whose sockets are closing, however slowly. */
  follow(): void {
    const misplaced = [...this.lines.values()].filter((line) => !this.isInPlace(line));
    if (misplaced.length === 0) return;
    // All out first, so that two people can change places between full channels.
    for (const line of misplaced) this.remove(line);
    for (const { client, scope, member } of misplaced) {
      if (!isOpen(client)) continue;
      const channel = this.room.channelOf(member.user.id, scope);
      const reason = this.obstacle(member.user.id, channel);
      if (reason) client.send("voiceEnded", { reason });
      else this.enter(client, scope, channel, member.muted);
    }
    this.announce();
  }

  private get members(): VoiceMember[] {
    return Array.from(this.lines.values(), ({ member }) => member);
  }

  /** Joining again changes the channel, or brings the user's voice to another tab. A refusal changes nothing. */
  private join(client: Client, scope: VoiceScope, muted: boolean): void {
    const { user } = identityOf(client);
    const channel = this.room.channelOf(user.id, scope);
    const reason = this.obstacle(user.id, channel);
    if (reason) throw new Refusal("full", reason);
    const before = this.lines.get(user.id);
    if (before) this.remove(before);
    if (before && before.client !== client)
      before.client.send("voiceEnded", { reason: "You joined voice in another tab or on another device." });
    this.enter(client, scope, channel, muted);
    this.announce();
  }

  private obstacle(userId: string, channel: VoiceChannel): string | undefined {
    const others = this.members.filter((other) => other.channel === channel && other.user.id !== userId);
    if (others.length >= MAX_VOICE_CHANNEL_SIZE)
      return `That voice channel is full: it holds ${MAX_VOICE_CHANNEL_SIZE} people. Join when someone has left.`;
    if (this.entries.spend(userId)) return undefined;
    return "You have changed voice channels too often. Wait a moment, and try again.";
  }

  private enter(client: Client, scope: VoiceScope, channel: VoiceChannel, muted: boolean): void {
    const { user } = identityOf(client);
    const member = { id: ++this.entered, user, connection: client.sessionId, channel, muted };
    this.lines.set(user.id, { client, scope, member, signals: new Limit("signals") });
  }

  private remove({ member }: Line): void {
    this.lines.delete(member.user.id);
  }

  private mute({ member }: Line, muted: boolean): void {
    if (member.muted === muted) return;
    member.muted = muted;
    const channel = [...this.lines.values()].filter((line) => line.member.channel === member.channel);
    this.announce(channel.map(({ client }) => client));
  }

  private pass(from: Line, to: number, signal: Signal): void {
    const line = [...this.lines.values()].find(({ member }) => member.id === to);
    const together = line && line !== from && line.member.channel === from.member.channel;
    // A seat changes before its write ends, and `follow` runs only after.
    if (!together || !this.isInPlace(from) || !this.isInPlace(line))
      throw new Refusal("forbidden", "That person is not in your voice channel.");
    if (signal.kind === (from.member.id > to ? "answer" : "offer"))
      throw new Refusal(
        "invalid",
        "Of two members, the one with the higher id offers and the other answers.",
      );
    if (!from.signals.spend(to)) throw new Refusal("too_many", "Too many signals. Slow down.");
    line.client.send("voiceSignal", { from: from.member.id, signal });
  }

  private isInPlace({ client, scope, member }: Line): boolean {
    return isOpen(client) && member.channel === this.room.channelOf(member.user.id, scope);
  }

  private lineOf(client: Client): Line {
    const line = this.lines.get(identityOf(client).user.id);
    if (line?.client !== client) throw new Refusal("forbidden", "Join voice first.");
    return line;
  }

  private announce(clients: readonly Client[] = this.room.clients): void {
    const { members } = this;
    for (const client of clients) client.send("voiceMembers", members);
  }
}
