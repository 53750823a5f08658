import { shipOf } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { type Company, useCompany, useRoomState } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { WaitingRoom } from "../../room/waiting-room.tsx";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { seatName } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { type ArenaSetup, SetupFields } from "../setup-fields.tsx";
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
  const { room } = visit;
  const company = useCompany(room);
  const setup = useRoomState(room, ({ seats, options }) => ({
    seats: seats.size,
    options: JSON.parse(options) as ArenaSetup["options"],
  }));
  const { run, refusal } = useAttempt();
  const { startWhenCrewed } = room.state;
  return (
    <WaitingRoom
      visit={visit}
      company={company}
      prompt={nextStep(company, room.state)}
      startLabel={startWhenCrewed ? "Start without them" : "Start the match"}
      friend={startWhenCrewed ? { seat: seatBeside(company) } : undefined}
      seatName={seatName}
      settings={
        <>
          <SetupFields setup={setup} onChange={(changed) => run(() => room.request("setUp", changed))} />
          <Refusal text={refusal} />
        </>
      }
    >
      <Crews room={room} company={company} />
    </WaitingRoom>
  );
}
