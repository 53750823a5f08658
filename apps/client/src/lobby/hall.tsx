import type { Room } from "@colyseus/sdk";
import type { ChatLine, Crowd, LobbyMessages, RoomSummary } from "@wardroom/rooms/protocol";
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { listenToChat } from "../room/chat-lines.ts";
import type { Connection, Entry } from "../shell/connection.ts";
import { Doorway } from "../shell/doorway.tsx";
import { useConnection } from "../shell/use-connection.ts";

interface News {
  rooms: RoomSummary[];
  chat: ChatLine[];
  crowd: Crowd;
  seeks: LobbyMessages["seeks"];
}

export interface HallView extends News {
  status: Connection<unknown>["status"];
  room: Room | undefined;
  /** Why the server takes no connection just now, if it has said. */
  reason?: string;
}

const NO_NEWS: News = {
  rooms: [],
  chat: [],
  crowd: { count: 0, people: [] },
  seeks: { waiting: {}, own: null },
};

const HallContext = createContext<HallView>({ ...NO_NEWS, status: "connecting", room: undefined });

export function useHall(): HallView {
  return use(HallContext);
}

function lobbyEntry(setNews: (change: (news: News) => News) => void): Entry<unknown> {
  const update = (change: (news: News) => Partial<News>): void =>
    setNews((old) => ({ ...old, ...change(old) }));
  const without = (rooms: RoomSummary[], id: string): RoomSummary[] => rooms.filter((room) => room.id !== id);
  return {
    path: "/lobby/join",
    listen(lobby, ready) {
      const on = <Type extends keyof LobbyMessages>(
        type: Type,
        change: (message: LobbyMessages[Type], news: News) => Partial<News>,
      ): void =>
        void lobby.onMessage<LobbyMessages[Type]>(type, (message) => update((news) => change(message, news)));

      on("rooms", (rooms) => ({ rooms }));
      lobby.onMessage("rooms", ready);
      on("roomChanged", (room, { rooms }) => ({
        rooms: [room, ...without(rooms, room.id)].sort((a, b) => b.createdAtMs - a.createdAtMs),
      }));
      on("roomClosed", ({ id }, { rooms }) => ({ rooms: without(rooms, id) }));
      on("online", (crowd) => ({ crowd }));
      on("seeks", (seeks) => ({ seeks }));
      on("matched", () => ({ seeks: NO_NEWS.seeks }));
      listenToChat(lobby, (change) => update(({ chat }) => ({ chat: change(chat) })));
    },
  };
}

/** Every page outside a room keeps the lobby's connection, so that its user is online and hears of invitations. */
export function Hall({ children }: { children: ReactNode }): ReactNode {
  const [news, setNews] = useState(NO_NEWS);
  const connection = useConnection(useMemo(() => lobbyEntry(setNews), []));
  if (connection.status === "closed") {
    return (
      <Doorway title={connection.title} text={connection.reason}>
        <button onClick={() => location.reload()}>Try again</button>
      </Doorway>
    );
  }
  const room = "room" in connection ? connection.room : undefined;
  const reason = "reason" in connection ? connection.reason : undefined;
  return <HallContext value={{ ...news, status: connection.status, room, reason }}>{children}</HallContext>;
}
