import "./seat-plan.css";
import type { Phase, RoomSummary } from "@wardroom/rooms/protocol";
import { Eye, EyeOff, KeyRound, Lock, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { gameNamed } from "../games.ts";
import { roomPath } from "../room/address.ts";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon-button.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import { freeSeat } from "./room-filter.ts";

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  waiting: "Waiting",
  playing: "Playing",
  over: "Finished",
};

export function isTurnOf(userId: string, { asked, seats }: RoomSummary): boolean {
  return asked.some((seat) => seats[seat]?.userId === userId);
}

function DeleteRoom({ room, onClose }: { room: RoomSummary; onClose: () => void }): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <Dialog title="Delete this room?" onClose={onClose}>
      <p className="quiet">
        <bdi>{room.name}</bdi> closes for everyone who is in it, and nothing of it is kept.
      </p>
      <Refusal text={refusal} />
      <button onClick={onClose}>Keep it</button>
      <button
        className="danger"
        disabled={busy}
        onClick={() => run(() => api("DELETE", `/rooms/${room.id}`))}
      >
        Delete the room
      </button>
    </Dialog>
  );
}

export function RoomRow({ room }: { room: RoomSummary }): ReactNode {
  const { user } = useSession();
  const [deleting, setDeleting] = useState(false);
  const { title, SeatPlan } = gameNamed(room.game);
  const hosting = room.host.id === user.id;
  const seated = room.seats.some(({ userId }) => userId === user.id);
  const resting = room.saved && room.asleep && room.phase !== "over";
  const free = freeSeat(room);
  const joinable = !seated && free !== undefined;

  return (
    <li>
      <h3 className="clipped">
        {room.hidden && <EyeOff aria-label="Hidden" />}
        {room.locked && <Lock aria-label="Locked" />}
        {room.password && <KeyRound aria-label="Has a password" />}
        {room.name}
      </h3>
      <p className="host quiet clipped">
        {title}, hosted by {hosting ? "you" : <bdi>{room.host.name}</bdi>}
        {room.spectators > 0 && ` · ${room.spectators} watching`}
      </p>
      <div className="seat-plan">
        <SeatPlan seats={room.seats} />
        <p className="quiet">
          {room.seats.filter(({ holder }) => holder === "person").length} of {room.seats.length} seats
        </p>
      </div>
      {isTurnOf(user.id, room) ? (
        <span className="phase turn">Your turn</span>
      ) : (
        <span className={`phase ${resting ? "resting" : room.phase}`}>
          {resting ? "Saved" : PHASE_NAMES[room.phase]}
        </span>
      )}
      <div className="row">
        {hosting && room.deletable && (
          <IconButton label="Delete" onClick={() => setDeleting(true)}>
            <Trash2 />
          </IconButton>
        )}
        {seated ? (
          <Link className={room.phase === "over" ? "button" : "button primary"} href={roomPath(room.id)}>
            {room.phase === "over" && room.asleep ? "Review" : "Return"}
          </Link>
        ) : (
          <Link className="button" href={roomPath(room.id)} aria-label="Watch" title="Watch">
            <Eye aria-hidden /> {!joinable && "Watch"}
          </Link>
        )}
        {joinable && (
          <Link className="button primary" href={roomPath(room.id, { seat: free })}>
            Join
          </Link>
        )}
      </div>
      {deleting && <DeleteRoom room={room} onClose={() => setDeleting(false)} />}
    </li>
  );
}
