import type { AdminRoom, Page, Phase } from "@wardroom/rooms/protocol";
import { DoorOpen, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { gameNamed } from "../games.ts";
import { Blank, Ledger } from "../records/ledger.tsx";
import { useAnswer } from "../records/use-answer.ts";
import { useQuery } from "../records/use-query.ts";
import { roomPath } from "../room/address.ts";
import { api } from "../shell/api.ts";
import { IconButton } from "../shell/icon-button.tsx";
import { Deed } from "./deed.tsx";
import { SearchField } from "./search-field.tsx";

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  waiting: "Waiting",
  playing: "Playing",
  over: "Finished",
};

function RoomRow({ room, onChange }: { room: AdminRoom; onChange: () => void }): ReactNode {
  const { id, name, closed, asleep } = room;
  const players = room.seats.flatMap(({ holder, name }) => (holder === "person" ? name : []));
  const doors = [room.hidden && "Hidden", room.locked && "Locked", room.password && "Password"];
  return (
    <li>
      <div>
        <div className="row">
          {closed ? (
            <bdi>{name}</bdi>
          ) : (
            <Link className="name-link" href={roomPath(id)}>
              <bdi>{name}</bdi>
            </Link>
          )}
          <span className={`ledger-tag ${closed ? "bad" : asleep ? "" : "good"}`}>
            {closed ? "Closed" : asleep ? "Asleep" : "Open"}
          </span>
          {doors.map(
            (door) =>
              door && (
                <span key={door} className="ledger-tag brass">
                  {door}
                </span>
              ),
          )}
        </div>
        <p className="quiet">
          {gameNamed(room.game).title} · {PHASE_NAMES[room.phase]} · hosted by <bdi>{room.host.name}</bdi>
          {players.length > 0 && (
            <>
              {" "}
              · seated: <bdi>{players.join(", ")}</bdi>
            </>
          )}
          {room.spectators > 0 && ` · ${room.spectators} watching`}
        </p>
      </div>
      <Deed
        verb={closed ? "Reopen" : "Close"}
        noun="room"
        subject={name}
        grave={!closed}
        act={() => api("PUT", `/admin/rooms/${id}/closed`, { closed: !closed }).then(onChange)}
      >
        {closed
          ? "Its people can come back, and play on from the last move."
          : "Everyone in it is sent out and told that an admin closed it. A table keeps its moves, and stays shut until an admin reopens it. An arena is gone for good."}
      </Deed>
    </li>
  );
}

export function Rooms(): ReactNode {
  const query = useQuery();
  const answer = useAnswer<Page<AdminRoom>>(`/admin/rooms?${query.text}`);
  const title = query.get("search") ? "No room matches" : "There are no rooms";
  return (
    <>
      <div className="admin-tools">
        <SearchField label="Search by room, player or game" query={query} />
        <IconButton label="Refresh" onClick={answer.reload}>
          <RefreshCw />
        </IconButton>
      </div>
      <Ledger answer={answer} query={query} blank={<Blank icon={<DoorOpen aria-hidden />} title={title} />}>
        {(rooms) => (
          <ul aria-label="Rooms">
            {rooms.map((room) => (
              <RoomRow key={room.id} room={room} onChange={answer.reload} />
            ))}
          </ul>
        )}
      </Ledger>
    </>
  );
}
