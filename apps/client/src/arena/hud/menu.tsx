import { Armchair, Gamepad2, LogOut, Settings, Share2, SlidersHorizontal, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { HostDialog } from "../../room/host-dialog.tsx";
import { InviteDialog } from "../../room/invite-dialog.tsx";
import { useLeave } from "../../room/leave.ts";
import { MoveOn } from "../../room/move-on.tsx";
import { PeopleDialog } from "../../room/people.tsx";
import type { Company } from "../../room/room-state.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { ControlsDialog } from "../controls/controls-dialog.tsx";
import { Crews } from "../hangar/crews.tsx";
import { RoomSetup } from "../hangar/room-setup.tsx";
import { seatName } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { PictureSettings } from "../scene/picture-settings.tsx";
import { SoundSettings } from "../sound/sound-settings.tsx";

export type MenuPage = "menu" | "seats" | "controls" | "soundAndPicture" | "invite" | "people" | "settings";

interface Props {
  page: MenuPage;
  room: ArenaRoom;
  company: Company;
  onOpen: (page: MenuPage) => void;
  onClose: () => void;
}

export function Menu({ page, room, company, onOpen, onClose }: Props): ReactNode {
  const leave = useLeave(room, company);
  switch (page) {
    case "seats":
      return (
        <Dialog title="Seats" wide onClose={onClose}>
          <Crews room={room} company={company} />
          <button className="primary" onClick={onClose}>
            Done
          </button>
        </Dialog>
      );
    case "controls":
      return <ControlsDialog onClose={onClose} />;
    case "soundAndPicture":
      return (
        <Dialog title="Sound and picture" onClose={onClose}>
          <SoundSettings />
          <PictureSettings />
        </Dialog>
      );
    case "settings":
      return (
        <HostDialog room={room} company={company} seatName={seatName} onClose={onClose}>
          {company.phase !== "playing" && <RoomSetup room={room} />}
        </HostDialog>
      );
    case "invite":
      return <InviteDialog roomId={room.roomId} onClose={onClose} />;
    case "people":
      return <PeopleDialog company={company} onClose={onClose} />;
    case "menu":
      return (
        <Dialog title={company.name} onClose={onClose}>
          {company.phase === "playing" && <p className="quiet">The match goes on while this is open.</p>}
          <button className="primary" onClick={onClose}>
            Back to the match
          </button>
          <button onClick={() => onOpen("seats")}>
            <Armchair aria-hidden /> Seats
          </button>
          <button onClick={() => onOpen("controls")}>
            <Gamepad2 aria-hidden /> Controls
          </button>
          <button onClick={() => onOpen("soundAndPicture")}>
            <SlidersHorizontal aria-hidden /> Sound and picture
          </button>
          <button onClick={() => onOpen("invite")}>
            <Share2 aria-hidden /> Invite friends
          </button>
          <button onClick={() => onOpen("people")}>
            <UsersRound aria-hidden /> People
          </button>
          <MoveOn room={room} company={company} />
          {company.hosting && (
            <button onClick={() => onOpen("settings")}>
              <Settings aria-hidden /> Room settings
            </button>
          )}
          <button onClick={leave}>
            <LogOut aria-hidden /> Leave for the lobby
          </button>
        </Dialog>
      );
  }
}
