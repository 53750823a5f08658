import { createHmac } from "node:crypto";
import type { IceServer } from "@wardroom/rooms/protocol";

/** A page asks again before it opens a connection with old ones. */
const CREDENTIAL_SECONDS = 3600;

export interface IceSettings {
  stun?: string[];
  turn?: string[];
  /** Shared with the TURN server, and never sent to anyone. */
  turnSecret?: string;
}

/** The credentials are those of the "TURN REST API", which coturn checks under `use-auth-secret`. */
export function iceServersFor(
  userId: string,
  { stun = [], turn = [], turnSecret }: IceSettings,
): IceServer[] {
  const servers: IceServer[] = stun.length > 0 ? [{ urls: stun }] : [];
  if (turn.length === 0 || !turnSecret) return servers;
  const username = `${Math.floor(Date.now() / 1000) + CREDENTIAL_SECONDS}:${userId}`;
  const credential = createHmac("sha1", turnSecret).update(username).digest("base64");
  return [...servers, { urls: turn, username, credential }];
}
