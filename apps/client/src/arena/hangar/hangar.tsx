import { shipOf } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";
import { Gamepad2, Map as MapIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Company, useCompany, useRoomState } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { WaitingRoom } from "../../room/waiting-room.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { ControlsDialog } from "../controls/controls-dialog.tsx";
import { seatName } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Crews } from "./crews.tsx";
import { NextArena } from "./next-arena.tsx";
import { RoomSetup } from "./room-setup.tsx";

/** The first free seat on the user's own ship. */
function seatBeside({ seats, ownSeat }: Company): number | undefined {
  if (ownSeat === undefined) return undefined;
  return seats.find(({ number, holder }) => holder !== "person" && shipOf(number) === shipOf(ownSeat))
    ?.number;
}

function nextStep(
  { hosting, hostName, ownSeat }: Company,
  { startWhenCrewed, fillWithBots }: Pick<ArenaState, "startWhenCrewed" | "fillWithBots">,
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
  const terms = useRoomState(room, ({ startWhenCrewed, fillWithBots }) => ({
    startWhenCrewed,
    fillWithBots,
  }));
  const [dialog, setDialog] = useState<"setup" | "controls">();
  const closeDialog = (): void => setDialog(undefined);
  return (
    <WaitingRoom
      visit={visit}
      company={company}
      prompt={nextStep(company, terms)}
      startLabel={terms.startWhenCrewed ? "Start without them" : "Start the match"}
      friend={terms.startWhenCrewed ? { seat: seatBeside(company) } : undefined}
      seatName={seatName}
      settings={<RoomSetup room={room} />}
    >
      <NextArena room={room}>
        {company.hosting && (
          <button onClick={() => setDialog("setup")}>
            <MapIcon aria-hidden /> Change
          </button>
        )}
        <button onClick={() => setDialog("controls")}>
          <Gamepad2 aria-hidden /> Controls
        </button>
      </NextArena>
      <Crews room={room} company={company} />
      {dialog === "controls" && <ControlsDialog onClose={closeDialog} />}
      {dialog === "setup" && company.hosting && (
        <Dialog title="The next match" onClose={closeDialog}>
          <RoomSetup room={room} />
          <button className="primary" onClick={closeDialog}>
            Done
          </button>
        </Dialog>
      )}
    </WaitingRoom>
  );
}
