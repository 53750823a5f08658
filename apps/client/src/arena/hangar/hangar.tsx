import "./hangar.css";
import { shipOf } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";
import { Eye, LogOut, Rocket } from "lucide-react";
import type { ReactNode } from "react";
import { roomPath } from "../../room/address.ts";
import { ChatBox, ChatLog } from "../../room/chat.tsx";
import { Invitation } from "../../room/invitation.tsx";
import { useLeave } from "../../room/leave.ts";
import { type Company, useCompany } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Crews } from "./crews.tsx";

/** The first free seat on the user's own ship. */
function seatBeside({ seats, ownSeat }: Company): number | undefined {
  if (ownSeat === undefined) return undefined;
  return seats.find(({ number, holder }) => holder !== "person" && shipOf(number) === shipOf(ownSeat))
    ?.number;
}

function nextStep(
  { hosting, hostName, ownSeat }: Company,
  { startWhenCrewed, fillWithBots }: ArenaState,
): string {
  if (ownSeat === undefined) return "Choose a ship and a seat, or stay to watch.";
  if (startWhenCrewed) return "Send your friend the link. The match starts when they join your ship.";
  if (!hosting) return `You are aboard. Waiting for ${hostName} to start.`;
  return `Start when your friends are seated. Bots take the ${fillWithBots ? "free seats" : "free pilots’ seats"}.`;
}

/** An arena room before its first match. */
export function Hangar({ visit }: { visit: Visit<ArenaRoom> }): ReactNode {
  const { room, chat } = visit;
  const company = useCompany(room);
  const leave = useLeave(room, company.ownSeat);
  const { run, busy, refusal } = useAttempt();
  const { startWhenCrewed } = room.state;
  const seated = company.ownSeat !== undefined;

  return (
    <main className="page hangar">
      <Masthead />
      <header className="briefing">
        <div>
          <h1>{company.name}</h1>
          <p role="status">{nextStep(company, room.state)}</p>
          <Refusal text={refusal ?? (seated ? undefined : visit.refusal)} />
        </div>
        <div className="row">
          <button onClick={leave}>
            <LogOut aria-hidden /> Leave
          </button>
          {company.hosting && (
            <button
              className={startWhenCrewed ? "" : "primary"}
              disabled={busy}
              onClick={() => run(() => room.request("start"))}
            >
              <Rocket aria-hidden /> {startWhenCrewed ? "Start without them" : "Start the match"}
            </button>
          )}
        </div>
      </header>
      <div className="berths stack">
        <Crews room={room} company={company} />
        {company.spectators.length > 0 && (
          <p className="row quiet">
            <Eye aria-hidden /> Watching:
            {company.spectators.map(({ id, name }) => (
              <bdi key={id}>{name}</bdi>
            ))}
          </p>
        )}
      </div>
      <section className={`invite panel stack${startWhenCrewed ? " awaited" : ""}`}>
        <h2 className="eyebrow">{startWhenCrewed ? "Invite your friend" : "Invite friends"}</h2>
        <Invitation
          path={roomPath(room.roomId, { seat: startWhenCrewed ? seatBeside(company) : undefined })}
        />
      </section>
      <section className="talk panel stack">
        <h2 className="eyebrow">Chat</h2>
        <ChatLog lines={chat} />
        <ChatBox room={room} seated={seated} />
      </section>
    </main>
  );
}
