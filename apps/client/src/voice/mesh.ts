import type { Room } from "@colyseus/sdk";
import type { IceServer, VoiceMember, VoiceMessages } from "@wardroom/rooms/protocol";
import { Peer, type Reach } from "./peer.ts";
import { ask, tell } from "./requests.ts";
import { Sound } from "./sound.ts";

/** Well within the hour that TURN credentials last. */
const ICE_KEPT_MS = 10 * 60_000;

export interface Headset {
  context: AudioContext;
  microphone: MediaStream;
  volumeOf(userId: string): number;
}

export interface Neighbour {
  id: number;
  reach: Reach;
  speaking: boolean;
}

interface Link {
  userId: string;
  peer: Peer;
  sound?: Sound;
}

/** A connection to each other person in the channel, for one stay in that channel. */
export class Mesh {
  private readonly links = new Map<number, Link>();
  private ice: { servers: Promise<IceServer[]>; askedAtMs: number } | undefined;

  constructor(
    readonly ownId: number,
    private readonly room: Room,
    private readonly headset: Headset,
  ) {}

  follow(others: VoiceMember[]): void {
    for (const [id, { peer, sound }] of this.links) {
      if (others.some((other) => other.id === id)) continue;
      peer.close();
      sound?.close();
      this.links.delete(id);
    }
    for (const other of others) if (!this.links.has(other.id)) this.links.set(other.id, this.linkTo(other));
  }

  receive({ from, signal }: VoiceMessages["voiceSignal"]): void {
    this.links.get(from)?.peer.receive(signal);
  }

  adjustVolumes(): void {
    for (const { userId, sound } of this.links.values()) sound?.setVolume(this.headset.volumeOf(userId));
  }

  read(nowMs: number): Neighbour[] {
    return Array.from(this.links, ([id, { peer, sound }]) => ({
      id,
      reach: peer.reach,
      speaking: sound?.isSpeech(nowMs) ?? false,
    }));
  }

  close(): void {
    this.follow([]);
  }

  private linkTo({ id, user }: VoiceMember): Link {
    const { context, microphone } = this.headset;
    const peer = new Peer({
      offers: this.ownId > id,
      microphone,
      iceServers: () => this.iceServers(),
      send: (signal) => tell(this.room, { type: "signal", to: id, signal }),
      onStream: (stream) => {
        link.sound?.close();
        link.sound = new Sound(context, stream);
        this.adjustVolumes();
      },
    });
    const link: Link = { userId: user.id, peer };
    return link;
  }

  private iceServers(): Promise<IceServer[]> {
    if (this.ice && Date.now() - this.ice.askedAtMs < ICE_KEPT_MS) return this.ice.servers;
    const servers = ask<IceServer[]>(this.room, { type: "ice" });
    this.ice = { servers, askedAtMs: Date.now() };
    servers.catch(() => (this.ice = undefined));
    return servers;
  }
}
