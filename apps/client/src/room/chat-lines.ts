import type { Room } from "@colyseus/sdk";
import { CHAT_LINES_KEPT, type ChatLine, type RoomMessages } from "@wardroom/rooms/protocol";
import { createContext } from "react";

/** The lines of the room that is on screen. */
export const ChatContext = createContext<readonly ChatLine[]>([]);

export function listenToChat(room: Room, update: (change: (chat: ChatLine[]) => ChatLine[]) => void): void {
  room.onMessage<RoomMessages["chatHistory"]>("chatHistory", (lines) => update(() => lines));
  room.onMessage<RoomMessages["chat"]>("chat", (line) =>
    update((chat) => [...chat, line].slice(-CHAT_LINES_KEPT)),
  );
}
