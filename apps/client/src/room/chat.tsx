import "./chat.css";
import type { Room } from "@colyseus/sdk";
import { type Channel, type ChatLine, MAX_CHAT_LENGTH } from "@wardroom/rooms/protocol";
import { SendHorizontal } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { useIsMuted } from "./muted.ts";

export function ChatLog({ lines }: { lines: readonly ChatLine[] }): ReactNode {
  const isMuted = useIsMuted();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  return (
    <div
      ref={log}
      className="chat-log"
      role="log"
      aria-label="Chat"
      tabIndex={lines.length > 0 ? 0 : undefined}
    >
      {lines
        .filter(({ from }) => !isMuted(from.id))
        .map(({ id, from, to, text }) => (
          <p key={id} className={to}>
            {to === "crew" && <span className="eyebrow">Crew </span>}
            <bdi className="speaker">{from.name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
    </div>
  );
}

interface Props {
  room: Room;
  /** Only someone with a seat has a crew. */
  seated: boolean;
  /** Makes the box one that is opened for a single line. It is called after sending, and on Esc. */
  onDone?: () => void;
}

export function ChatBox({ room, seated, onDone }: Props): ReactNode {
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<Channel>("room");
  const { run, busy, refusal } = useAttempt();
  const input = useRef<HTMLInputElement>(null);
  const to = seated ? chosen : "room";

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy) return;
    run(async () => {
      if (text.trim()) await room.request("chat", { text, to });
      // What was typed while the line travelled stays.
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
      onDone?.();
    });
  }

  function switchChannel(): void {
    setChosen(to === "room" ? "crew" : "room");
    input.current?.focus();
  }

  return (
    <form className="chat-box" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && onDone?.()}>
      {seated && (
        <button
          type="button"
          className={to}
          title="Switch between the room and your crew"
          onClick={switchChannel}
        >
          {to === "room" ? "To all" : "To crew"}
        </button>
      )}
      <input
        ref={input}
        aria-label="Message"
        placeholder="Say something"
        value={text}
        onChange={(event) => setText(event.target.value)}
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        autoFocus={onDone !== undefined}
      />
      <button className="icon" aria-label="Send">
        <SendHorizontal />
      </button>
      <Refusal text={refusal} />
    </form>
  );
}
