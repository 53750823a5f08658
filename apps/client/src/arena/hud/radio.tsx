import "./radio.css";
import type { ReactNode } from "react";
import { ChatBox, ChatLog } from "../../room/chat.tsx";
import type { Visit } from "../../room/visit.ts";
import type { ArenaRoom } from "../net/arena-room.ts";

interface Props {
  visit: Visit<ArenaRoom>;
  seated: boolean;
  open: boolean;
  onClose: () => void;
}

/** The chat. Until it is opened it shows only what was just said. */
export function Radio({ visit: { room, chat }, seated, open, onClose }: Props): ReactNode {
  return (
    <div className={open ? "radio open" : "radio"}>
      <ChatLog lines={chat} />
      {open && <ChatBox room={room} seated={seated} onDone={onClose} />}
    </div>
  );
}
