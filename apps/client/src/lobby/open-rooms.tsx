import type { RoomSummary } from "@wardroom/rooms/protocol";
import { type ReactNode, useState } from "react";
import { GAMES } from "../games.ts";
import { EVERY_ROOM, passes } from "./room-filter.ts";
import { RoomList } from "./room-list.tsx";

/** Other people's rooms, with filters once there is something to choose from. */
export function OpenRooms({ rooms, known }: { rooms: readonly RoomSummary[]; known: boolean }): ReactNode {
  const [filter, setFilter] = useState(EVERY_ROOM);
  const none = rooms.length > 0 ? "No room fits these filters." : "Nobody else has a room open.";
  return (
    <RoomList
      title="Rooms"
      rooms={rooms.filter((room) => passes(room, filter))}
      first={5}
      none={known ? none : "Looking…"}
    >
      {(rooms.length > 1 || filter !== EVERY_ROOM) && (
        <search className="room-filter">
          <input
            type="search"
            aria-label="Find a room or a player"
            placeholder="Room or player"
            value={filter.text}
            onChange={({ target }) => setFilter({ ...filter, text: target.value })}
          />
          <select
            aria-label="Game"
            value={filter.game}
            onChange={({ target }) => setFilter({ ...filter, game: target.value })}
          >
            <option value="">All games</option>
            {GAMES.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
          <label>
            <input
              type="checkbox"
              checked={filter.onlyFree}
              onChange={({ target }) => setFilter({ ...filter, onlyFree: target.checked })}
            />
            Only rooms that I can join
          </label>
        </search>
      )}
    </RoomList>
  );
}
