import type { User } from "./room.ts";

/** Each person sends their sound to every other, so a larger channel would swamp a phone. */
export const MAX_VOICE_CHANNEL_SIZE = 12;
export const MAX_CANDIDATES_PER_SIGNAL = 16;

/** Whom a player wants to talk to. Only the arena has crews, and a spectator has no choice. */
export type VoiceScope = "everyone" | "crew";
export type VoiceChannel = "players" | "spectators" | `crew ${number}`;

export interface VoiceMember {
  /** New at each entry to a channel. Of two members the higher makes the offer, so offers never cross. */
  id: number;
  user: User;
  /** The session id of the one connection that speaks for the user. */
  connection: string;
  channel: VoiceChannel;
  muted: boolean;
}

export interface IceServer {
  urls: string[];
  username?: string;
  credential?: string;
}

export interface Candidate {
  candidate: string;
  sdpMid: string | null;
  sdpMLineIndex: number | null;
}

/** `attempt` numbers a pair's peer connections. Each offer opens a new one, and the other signals name it. */
export type Signal = { attempt: number } & (
  { kind: "offer" | "answer"; sdp: string } | { kind: "candidates"; candidates: Candidate[] }
);

/** The payload of the request `voice`. */
export type VoiceRequest =
  | { type: "who" }
  | { type: "join"; scope?: VoiceScope; muted?: boolean }
  | { type: "leave" }
  | { type: "mute"; muted: boolean }
  | { type: "ice" }
  | { type: "signal"; to: number; signal: Signal };

export interface VoiceRoster {
  /** Whether this room has crew channels. */
  crews: boolean;
  members: VoiceMember[];
}

export interface VoiceMessages {
  voiceMembers: VoiceMember[];
  voiceSignal: { from: number; signal: Signal };
  /** The server has taken this connection out of voice. */
  voiceEnded: { reason: string };
}
