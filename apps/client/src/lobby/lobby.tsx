import "./lobby.css";
import type { LobbyMessages, RoomSummary } from "@wardroom/rooms/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { GAMES } from "../games.ts";
import type { Entry } from "../shell/connection.ts";
import { Masthead } from "../shell/masthead.tsx";
import { Offline } from "../shell/offline.tsx";
import { useConnection } from "../shell/use-connection.ts";
import { RoomRow } from "./room-row.tsx";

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
  const [rooms, setRooms] = useState<RoomSummary[]>([]);
  const connection = useConnection(useMemo(() => lobbyEntry(setRooms), []));
  if (connection.status === "closed") throw new Error(connection.reason);

  return (
    <main className="page">
      <Masthead />
      {connection.status === "reconnecting" && <Offline />}
      {GAMES.map(({ name, Showcase }) => (
        <Showcase key={name} />
      ))}
      <section className="rooms stack" aria-label="Rooms">
        <h2>Rooms</h2>
        {rooms.length > 0 ? (
          <ul className="panel">
            {rooms.map((room) => (
              <RoomRow key={room.id} room={room} />
            ))}
          </ul>
        ) : (
          <p className="none quiet">
            {connection.status === "open"
              ? "No rooms are open. Start one, and it appears here for everyone."
              : "Looking…"}
          </p>
        )}
      </section>
    </main>
  );
}
