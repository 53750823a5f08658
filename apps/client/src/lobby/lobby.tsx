import "./lobby.css";
import type { LobbyMessages, RoomSummary } from "@wardroom/rooms/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { GAMES } from "../games.ts";
import type { Entry } from "../shell/connection.ts";
import { Masthead } from "../shell/masthead.tsx";
import { Offline } from "../shell/offline.tsx";
import { useSession } from "../shell/session.ts";
import { useConnection } from "../shell/use-connection.ts";
import { RoomList } from "./room-list.tsx";
import { isTurnOf } from "./room-row.tsx";
import { WorkshopDoor } from "./workshop-door.tsx";

function lobbyEntry(update: (change: (rooms: RoomSummary[]) => RoomSummary[]) => void): Entry<unknown> {
  const without = (rooms: RoomSummary[], id: string): RoomSummary[] => rooms.filter((room) => room.id !== id);
  return {
    path: "/lobby/join",
    listen(lobby, ready) {
      lobby.onMessage<LobbyMessages["rooms"]>("rooms", (rooms) => {
        update(() => rooms);
        ready();
      });
      lobby.onMessage<LobbyMessages["roomChanged"]>("roomChanged", (room) => {
        update((rooms) => [room, ...without(rooms, room.id)].sort((a, b) => b.createdAtMs - a.createdAtMs));
      });
      lobby.onMessage<LobbyMessages["roomClosed"]>("roomClosed", ({ id }) =>
        update((rooms) => without(rooms, id)),
      );
    },
  };
}

export function Lobby(): ReactNode {
  const { user } = useSession();
  const [rooms, setRooms] = useState<RoomSummary[]>([]);
  const connection = useConnection(useMemo(() => lobbyEntry(setRooms), []));
  if (connection.status === "closed") throw new Error(connection.reason);

  const isOwn = ({ host, seats }: RoomSummary): boolean =>
    host.id === user.id || seats.some(({ userId }) => userId === user.id);
  const urgency = (room: RoomSummary): number =>
    isTurnOf(user.id, room) ? 2 : Number(room.phase !== "over");
  const own = rooms.filter(isOwn).sort((a, b) => urgency(b) - urgency(a));

  return (
    <main className="page lobby">
      <Masthead />
      {connection.status === "reconnecting" && <Offline />}
      <div className={own.length > 0 ? "lobby-halls" : "lobby-halls newcomer"}>
        <div className="lobby-rooms">
          {own.length > 0 && <RoomList title="My games" rooms={own} first={3} none="" />}
          <RoomList
            title="Rooms"
            rooms={rooms.filter((room) => !isOwn(room) && !room.asleep)}
            first={5}
            none={connection.status === "open" ? "Nobody else has a room open." : "Looking…"}
          />
        </div>
        <div className="lobby-games">
          {GAMES.map(({ name, Showcase }) => (
            <Showcase key={name} />
          ))}
          <WorkshopDoor />
        </div>
      </div>
    </main>
  );
}
