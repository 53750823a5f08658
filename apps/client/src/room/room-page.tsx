import {
  type ChatLine,
  MAX_ROOM_PASSWORD_LENGTH,
  type RoomMessages,
  type RoomState,
} from "@wardroom/rooms/protocol";
import { type ReactNode, Suspense, useMemo, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { gameNamed } from "../games.ts";
import { withBase } from "../shell/base-path.ts";
import type { Entry } from "../shell/connection.ts";
import { Doorway, Waiting } from "../shell/doorway.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Offline } from "../shell/offline.tsx";
import { useConnection } from "../shell/use-connection.ts";
import { Voice } from "../voice/index.tsx";
import { roomPath } from "./address.ts";
import { ChatContext, listenToChat } from "./chat-lines.ts";
import { useIntent } from "./intent.ts";

function roomEntry(
  id: string,
  body: object,
  update: (change: (chat: ChatLine[]) => ChatLine[]) => void,
): Entry<RoomState> {
  return {
    path: `/rooms/${encodeURIComponent(id)}/join`,
    body,
    listen(room, ready) {
      listenToChat(room, update);
      // In the old room's place: it may be gone, and Back should lead to the lobby.
      room.onMessage<RoomMessages["movedOn"]>("movedOn", (next) =>
        navigate(withBase(roomPath(next.id)), { replace: true }),
      );
      room.onStateChange.once(ready);
    },
  };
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
  const offline = connection.status === "reconnecting" && <Offline reason={connection.reason} />;
  if (!room)
    return (
      <>
        {offline}
        {waiting}
      </>
    );
  const online = connection.status === "open";
  const Screen = !pending && gameNamed(room.name).Screen;
  return (
    <Voice room={room} online={online}>
      {offline}
      <ChatContext value={chat}>
        <Suspense fallback={waiting}>
          {Screen ? <Screen visit={{ room, online, chat, refusal }} /> : waiting}
        </Suspense>
      </ChatContext>
    </Voice>
  );
}
