import { matchMaker } from "@colyseus/core";
import type { Post } from "./protocol/lobby.ts";

export const POST_TOPIC = "wardroom:post";

export interface Letter<Type extends keyof Post = keyof Post> {
  /** Without it, everyone. */
  userId?: string;
  type: Type;
  message: Post[Type];
}

/** Sends a message down a user's sockets in every room, on every process. */
export function post<Type extends keyof Post>(letter: Letter<Type>): void {
  void matchMaker.presence.publish(POST_TOPIC, letter);
}
