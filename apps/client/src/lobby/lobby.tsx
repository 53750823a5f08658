import "./lobby.css";
import type { RoomSummary } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { AlertsSwitch } from "../alerts/alerts-switch.tsx";
import { turnAlert, useAlert } from "../alerts/alerts.ts";
import { GAMES } from "../games.ts";
import { Masthead } from "../shell/masthead.tsx";
import { Offline } from "../shell/offline.tsx";
import { useSession } from "../shell/session.ts";
import { useHall } from "./hall.tsx";
import { Lounge } from "./lounge.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { QuickMatch } from "./quick-match.tsx";
import { RoomList } from "./room-list.tsx";
import { isTurnOf } from "./room-row.tsx";
import { WorkshopDoor } from "./workshop-door.tsx";

function TurnAlert({ room }: { room: RoomSummary }): ReactNode {
  useAlert(turnAlert(room.id, room.name));
  return null;
}

export function Lobby(): ReactNode {
  const { user } = useSession();
  const { rooms, status, reason } = useHall();

  const isOwn = ({ host, seats }: RoomSummary): boolean =>
    host.id === user.id || seats.some(({ userId }) => userId === user.id);
  const urgency = (room: RoomSummary): number =>
    isTurnOf(user.id, room) ? 2 : Number(room.phase !== "over");
  const own = rooms.filter(isOwn).sort((a, b) => urgency(b) - urgency(a));

  return (
    <main className="page lobby">
      <Masthead />
      {status === "reconnecting" && <Offline reason={reason} />}
      {own.map((room) => isTurnOf(user.id, room) && <TurnAlert key={room.id} room={room} />)}
      <div className={own.length > 0 ? "lobby-halls" : "lobby-halls newcomer"}>
        <div className="lobby-rooms">
          {own.length > 0 && (
            <RoomList title="My games" rooms={own} first={3} none="">
              <AlertsSwitch />
            </RoomList>
          )}
          <QuickMatch />
          <OpenRooms rooms={rooms.filter((room) => !isOwn(room) && !room.asleep)} known={status === "open"} />
          <Lounge />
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
