import type { Room } from "@colyseus/sdk";
import {
  CHAT_LINES_KEPT,
  type ChatLine,
  MAX_ROOM_PASSWORD_LENGTH,
  type RoomMessages,
  type RoomState,
} from "@wardroom/rooms/protocol";
import { type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { Link, useLocation, useSearch } from "wouter";
import { gameNamed } from "../games.ts";
import { useAttempt } from "../shell/attempt.ts";
import type { Entry } from "../shell/connection.ts";
import { Doorway, Waiting } from "../shell/doorway.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Offline } from "../shell/offline.tsx";
import { useConnection } from "../shell/use-connection.ts";
import { Voice } from "../voice/index.tsx";
import { intentOf, roomPath } from "./address.ts";

function roomEntry(
  id: string,
  body: object,
  update: (change: (chat: ChatLine[]) => ChatLine[]) => void,
): Entry<RoomState> {
  return {
    path: `/rooms/${encodeURIComponent(id)}/join`,
    body,
    listen(room, ready) {
      room.onMessage<RoomMessages["chatHistory"]>("chatHistory", (lines) => update(() => lines));
      room.onMessage<RoomMessages["chat"]>("chat", (line) =>
        update((chat) => [...chat, line].slice(-CHAT_LINES_KEPT)),
      );
      room.onStateChange.once(ready);
    },
  };
}

/** Does what the address asks, once. The address is then cleared, so that a reload does not ask again. */
function useIntent(room: Room<unknown, RoomState> | undefined): {
  pending: boolean;
  refusal: string | undefined;
} {
  const search = useSearch();
  const [, navigate] = useLocation();
  const { run, busy, refusal } = useAttempt();
  useEffect(() => {
    if (!room || !search) return;
    const { seat, start } = intentOf(search);
    navigate(roomPath(room.roomId), { replace: true });
    run(async () => {
      if (seat !== undefined) await room.request("sit", { seat });
      if (start) await room.request("start");
    });
  }, [room, search, navigate, run]);
  return { pending: busy || search !== "", refusal };
}

export function RoomPage({ id }: { id: string }): ReactNode {
  const [chat, setChat] = useState<ChatLine[]>([]);
  const [knock, setKnock] = useState<{ password?: string }>({});
  const connection = useConnection(useMemo(() => roomEntry(id, knock, setChat), [id, knock]));
  const room = "room" in connection ? connection.room : undefined;
  const { pending, refusal } = useIntent(room);

  if (connection.status === "closed") {
    return (
      <Doorway title={connection.title} text={connection.reason}>
        {connection.wantsPassword && (
          <LineForm
            label="Password"
            action="Enter"
            maxLength={MAX_ROOM_PASSWORD_LENGTH}
            onSubmit={(password) => Promise.resolve(setKnock({ password }))}
          />
        )}
        <Link className="button" href="/">
          Back to the lobby
        </Link>
      </Doorway>
    );
  }
  const waiting = <Waiting text="Entering the room…" />;
  if (!room)
    return (
      <>
        {connection.status === "reconnecting" && <Offline />}
        {waiting}
      </>
    );
  const online = connection.status === "open";
  const Screen = !pending && gameNamed(room.name).Screen;
  return (
    <Voice room={room} online={online}>
      {!online && <Offline />}
      <Suspense fallback={waiting}>
        {Screen ? <Screen visit={{ room, online, chat, refusal }} /> : waiting}
      </Suspense>
    </Voice>
  );
}
