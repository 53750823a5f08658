import type { Room } from "@colyseus/sdk";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../shell/api.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useSession } from "../shell/session.ts";
import { GameChoice } from "./game-choice.tsx";
import type { Company } from "./room-state.ts";

/** The host's way to take everyone on to a different game. Each page follows when the room tells it to. */
export function MoveOn({ room, company }: { room: Room; company: Company }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useSession().mayCreateRooms || !company.hosting) return null;
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Dices aria-hidden /> Another game
      </button>
      {open && (
        <Dialog title="Take everyone to…" onClose={() => setOpen(false)}>
          <p className="quiet">
            Players keep a seat and spectators come too.
            {company.phase === "playing" && " A board game waits under My games, and a match is abandoned."}
          </p>
          <GameChoice
            except={room.name}
            onChoose={(game) => api("POST", `/rooms/${room.roomId}/next`, { game })}
          />
        </Dialog>
      )}
    </>
  );
}
