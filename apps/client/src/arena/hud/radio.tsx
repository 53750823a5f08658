import "./radio.css";
import type { ReactNode } from "react";
import { ChatBox, ChatLog } from "../../room/chat.tsx";
import type { Visit } from "../../room/visit.ts";
import { Speakers } from "../../voice/speakers.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";

interface Props {
  visit: Visit<ArenaRoom>;
  seated: boolean;
  open: boolean;
  onClose: () => void;
}

/** Who is speaking, and the chat. Until that is opened it shows only what was just said. */
export function Radio({ visit: { room, chat }, seated, open, onClose }: Props): ReactNode {
  return (
    <div className={open ? "radio open" : "radio"}>
      <Speakers />
      <ChatLog lines={chat} />
      {open && <ChatBox room={room} seated={seated} onDone={onClose} />}
    </div>
  );
}
