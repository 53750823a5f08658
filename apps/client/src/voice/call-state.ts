import type { VoiceMember } from "@wardroom/rooms/protocol";
import type { Neighbour } from "./mesh.ts";

/** All that the page shows of voice. */
export interface CallState {
  /** `on` from the moment the microphone opens, through reconnections and from one room to the next. */
  stage: "off" | "asking" | "on";
  /** Everyone in voice in this room, in any channel. */
  members: VoiceMember[];
  /** This page among them, once the server has let it in. */
  own: VoiceMember | undefined;
  crews: boolean;
  neighbours: Neighbour[];
  muted: boolean;
  /** Whether a key or button for push to talk is down. */
  held: boolean;
  speaking: boolean;
  /** The browser will play no sound until the next click. */
  soundBlocked: boolean;
  /** Why voice ended, or the last thing asked of it failed. */
  failure: string | undefined;
  dialogOpen: boolean;
  /** The names of the keys for push to talk, while a game has the keyboard and shows the speakers itself. */
  gameKeys: string[] | undefined;
}

export const SILENCE = {
  stage: "off",
  own: undefined,
  neighbours: [],
  muted: false,
  held: false,
  speaking: false,
  soundBlocked: false,
} satisfies Partial<CallState>;

export function unreachableNames({ members, neighbours }: CallState): string[] {
  return members
    .filter((member) => neighbours.some(({ id, reach }) => id === member.id && reach === "unreachable"))
    .map(({ user }) => user.name);
}
