import type { Room } from "@colyseus/sdk";
import type { ChatLine } from "@wardroom/rooms/protocol";

/** What a game's screen is given. A reconnection replaces `room`. */
export interface Visit<GameRoom extends Room = Room> {
  room: GameRoom;
  /** False while the page reconnects, and `room` is the lost one. */
  online: boolean;
  chat: readonly ChatLine[];
  /** Why the link that led here could not do what it offered. */
  refusal: string | undefined;
}
