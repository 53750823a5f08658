import { MAX_ROOM_NAME_LENGTH } from "@wardroom/rooms/protocol";
import {
  Archive,
  Flag,
  LogOut,
  Pause,
  RotateCcw,
  ScrollText,
  Settings,
  Share2,
  UsersRound,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { AlertsSwitch } from "../alerts/alerts-switch.tsx";
import { roomPath } from "../room/address.ts";
import { HostDialog } from "../room/host-dialog.tsx";
import { InviteDialog } from "../room/invite-dialog.tsx";
import { useLeave } from "../room/leave.ts";
import { MoveOn } from "../room/move-on.tsx";
import { PeopleDialog } from "../room/people.tsx";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { DesignReader } from "./design-reader.tsx";
import { type AnyBoardGame, seatNameAt, type Table, type TableRoom } from "./table-state.ts";

type Page = "menu" | "invite" | "people" | "design" | "settings" | "putAway" | "resign" | "leave";

interface Props {
  game: AnyBoardGame;
  room: TableRoom;
  table: Table;
  onClose: () => void;
}

export function Menu({ game, room, table, onClose }: Props): ReactNode {
  const [page, setPage] = useState<Page>("menu");
  const { run, refusal } = useAttempt();
  const leave = useLeave(room, table);
  const ask = (name: string, payload: object): void => run(() => room.request(name, payload).then(onClose));
  const ownSeats = table.seats.filter(({ own }) => own);
  const underWay = table.phase === "playing";
  const playing = ownSeats.length > 0 || table.hosting;
  const item = (icon: ReactNode, label: string, to: Page): ReactNode => (
    <button onClick={() => setPage(to)}>
      {icon} {label}
    </button>
  );

  /** A rated game refuses this, and the player must hear so before they go. */
  async function giveUpSeats(): Promise<void> {
    for (const { number } of ownSeats) await room.request("stand", { seat: number });
    leave();
  }

  switch (page) {
    case "settings":
      return (
        table.hosting && (
          <HostDialog
            room={room}
            company={table}
            seatName={seatNameAt(game, table.setup)}
            onClose={onClose}
          />
        )
      );
    case "design":
      return <DesignReader room={room} title={table.designTitle} onClose={onClose} />;
    case "invite":
      return <InviteDialog roomId={room.roomId} onClose={onClose} />;
    case "people":
      return <PeopleDialog company={table} onClose={onClose} />;
    case "putAway":
      return (
        <Dialog key={page} title="Save and put away" onClose={onClose}>
          <p className="quiet">The table closes for everyone. Any player can resume it from My games.</p>
          <LineForm
            label="Save it as"
            action="Put away"
            initial={table.name}
            maxLength={MAX_ROOM_NAME_LENGTH}
            onSubmit={(name) => room.request("putAway", { name })}
          />
        </Dialog>
      );
    case "resign":
      return (
        <Dialog key={page} title="Resign?" onClose={onClose}>
          <p className="quiet">Your side is out of the game for good.</p>
          <button onClick={onClose}>Play on</button>
          {ownSeats.map(({ number, name }) => (
            <button key={number} className="danger" onClick={() => ask("resign", { seat: number })}>
              <span className="clipped">Resign as {name}</span>
            </button>
          ))}
          <Refusal text={refusal} />
        </Dialog>
      );
    case "leave":
      return (
        <Dialog key={page} title="Give up your seat?" onClose={onClose}>
          <p className="quiet">The game goes on, and a spectator or a bot can take your place.</p>
          <button onClick={onClose}>Keep it</button>
          <button className="danger" onClick={() => run(giveUpSeats)}>
            Give it up
          </button>
          <Refusal text={refusal} />
        </Dialog>
      );
    case "menu":
      return (
        <Dialog key={page} title={table.name} onClose={onClose}>
          {item(<Share2 aria-hidden />, "Invite friends", "invite")}
          {item(<UsersRound aria-hidden />, "People", "people")}
          {table.designTitle && item(<ScrollText aria-hidden />, "Read the design", "design")}
          {table.hosting && item(<Settings aria-hidden />, "Room settings", "settings")}
          <MoveOn room={room} company={table} />
          {playing && underWay && !table.paused && (
            <button onClick={() => ask("pause", { paused: true })}>
              <Pause aria-hidden /> Pause
            </button>
          )}
          {playing && item(<Archive aria-hidden />, "Save and put away", "putAway")}
          {underWay && ownSeats.length > 0 && item(<Flag aria-hidden />, "Resign", "resign")}
          {underWay && ownSeats.length > 0 && item(<LogOut aria-hidden />, "Give up my seat", "leave")}
          {table.rematchId && (
            <Link className="button" href={roomPath(table.rematchId)}>
              <RotateCcw aria-hidden /> Go to the rematch
            </Link>
          )}
          {underWay && ownSeats.length > 0 && <AlertsSwitch />}
          <Link className="button primary" href="/">
            Back to the lobby
          </Link>
          <Refusal text={refusal} />
        </Dialog>
      );
  }
}
