import "./debrief.css";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useLeave } from "../../room/leave.ts";
import type { Company } from "../../room/room-state.ts";
import { Dialog } from "../../shell/dialog.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";
import type { RangeTally } from "./range-tally.ts";
import { Rematch } from "./rematch.tsx";

interface Props {
  room: ArenaRoom;
  company: Company;
  tally: RangeTally;
  onClose: () => void;
}

/** Nobody wins on the range, so practice ends when the player says so. */
export function Debrief({ room, company, tally, onClose }: Props): ReactNode {
  const leave = useLeave(room, company);
  const figures = {
    "Targets down": tally.targetsDown,
    Hits: tally.hits,
    Pickups: tally.pickups,
    Wrecks: tally.wrecks,
  };
  return (
    <Dialog title="Your crew’s practice" onClose={onClose}>
      <dl className="debrief">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <button onClick={onClose}>Keep practising</button>
      {(company.ownSeat !== undefined || company.hosting) && <Rematch room={room} practice />}
      <button className="primary" onClick={leave}>
        <LogOut aria-hidden /> Leave the range
      </button>
    </Dialog>
  );
}
