import "./lounge.css";
import { UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { titleOf } from "../games.ts";
import { ChatBox, ChatLog } from "../room/chat.tsx";
import { later } from "../shell/later.tsx";
import { useHall } from "./hall.tsx";

const NAMES_SHOWN = 12;

const OnlineDialog = later(async () => (await import("./online-dialog.tsx")).OnlineDialog);

/** Who is online, and the lobby's chat. */
export function Lounge(): ReactNode {
  const { room, crowd, chat } = useHall();
  const [open, setOpen] = useState(false);
  return (
    <section className="lounge rooms" aria-label="Lounge">
      <header className="row">
        <h2>Lounge</h2>
        <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <UsersRound aria-hidden /> {Math.max(1, crowd.count)} online
        </button>
      </header>
      <div className="panel stack">
        <ul className="present" aria-label="Online">
          {crowd.people.slice(0, NAMES_SHOWN).map(({ id, name, game }) => (
            <li key={id} className="clipped">
              <bdi>{name}</bdi>
              {game && <span className="quiet"> · {titleOf(game)}</span>}
            </li>
          ))}
          {crowd.count > NAMES_SHOWN && <li className="quiet">and {crowd.count - NAMES_SHOWN} more</li>}
        </ul>
        <ChatLog lines={chat} />
        {room && <ChatBox room={room} seated={false} />}
      </div>
      {open && <OnlineDialog onClose={() => setOpen(false)} />}
    </section>
  );
}
