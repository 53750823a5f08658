import { matchMaker } from "@colyseus/core";

export const DISMISSAL_TOPIC = "wardroom:dismissal";

export interface Dismissal {
  userId: string;
  /** Without it, every sign-in of the user. */
  signInId?: string;
  /** `signedOut` and `banned` are final. After `renamed` a page joins again at once, and rooms learn the new name. */
  why: "signedOut" | "banned" | "renamed";
}

/** Closes a user's sockets in every room, on every process. */
export function dismiss(dismissal: Dismissal): void {
  void matchMaker.presence.publish(DISMISSAL_TOPIC, dismissal);
}
