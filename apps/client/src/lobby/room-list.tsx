import type { RoomSummary } from "@wardroom/rooms/protocol";
import { type ReactNode, useState } from "react";
import { RoomRow } from "./room-row.tsx";

interface Props {
  title: string;
  rooms: readonly RoomSummary[];
  /** How many show until the user asks for all. */
  first: number;
  none: string;
  /** Controls, under the title. */
  children?: ReactNode;
}

export function RoomList({ title, rooms, first, none, children }: Props): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <section className="rooms" aria-label={title}>
      <h2>{title}</h2>
      {children}
      {rooms.length === 0 ? (
        <p className="none quiet">{none}</p>
      ) : (
        <ul className="panel">
          {rooms.slice(0, all ? undefined : first).map((room) => (
            <RoomRow key={room.id} room={room} />
          ))}
        </ul>
      )}
      {!all && rooms.length > first && <button onClick={() => setAll(true)}>Show all {rooms.length}</button>}
    </section>
  );
}
