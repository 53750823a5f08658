import "./waiting-room.css";
import { Eye, LogOut, Play, Settings, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { IconButton } from "../shell/icon-button.tsx";
import { Masthead } from "../shell/masthead.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { VoiceButton } from "../voice/index.tsx";
import { roomPath } from "./address.ts";
import { ChatBox, ChatLog } from "./chat.tsx";
import { HostDialog } from "./host-dialog.tsx";
import { Invitation } from "./invitation.tsx";
import { InviteByName } from "./invite-by-name.tsx";
import { useLeave } from "./leave.ts";
import { PeopleDialog } from "./people.tsx";
import type { Company } from "./room-state.ts";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  company: Company;
  /** What the user should do next. */
  prompt: string;
  startLabel: string;
  /** Set when the room waits for one friend, with the seat that their link takes. */
  friend?: { seat: number | undefined };
  seatName: (seat: number) => string;
  /** More of the host's settings. */
  settings?: ReactNode;
  /** The seats. */
  children: ReactNode;
}

/** Any room before its game starts. */
export function WaitingRoom({
  visit,
  company,
  prompt,
  startLabel,
  friend,
  seatName,
  settings,
  children,
}: Props): ReactNode {
  const { room, chat } = visit;
  const leave = useLeave(room, company);
  const { run, busy, refusal } = useAttempt();
  const [dialog, setDialog] = useState<"settings" | "people">();
  const closeDialog = (): void => setDialog(undefined);
  const seated = company.ownSeat !== undefined;

  return (
    <main className={company.hosting ? "page waiting-room hosting" : "page waiting-room"}>
      <Masthead />
      <header className="briefing">
        <div>
          <h1>{company.name}</h1>
          <p role="status">{prompt}</p>
          <Refusal text={refusal ?? (seated ? undefined : visit.refusal)} />
        </div>
        <div className="row">
          <VoiceButton />
          <button onClick={leave}>
            <LogOut aria-hidden /> Leave
          </button>
          {company.hosting && (
            <>
              <button onClick={() => setDialog("settings")}>
                <Settings aria-hidden /> Settings
              </button>
              <button
                className={friend ? "" : "primary"}
                disabled={busy}
                onClick={() => run(() => room.request("start"))}
              >
                <Play aria-hidden /> {startLabel}
              </button>
            </>
          )}
        </div>
      </header>
      <div className="berths stack">
        {children}
        {company.spectators.length > 0 && (
          <p className="row quiet">
            <Eye aria-hidden /> Watching:
            {company.spectators.map(({ id, name }) => (
              <bdi key={id}>{name}</bdi>
            ))}
          </p>
        )}
      </div>
      <section className={`invite panel stack${friend ? " awaited" : ""}`}>
        <h2 className="eyebrow">{friend ? "Invite your friend" : "Invite friends"}</h2>
        <Invitation path={roomPath(room.roomId, friend)} />
        <InviteByName roomId={room.roomId} />
      </section>
      <section className="talk panel stack">
        <header className="row">
          <h2 className="eyebrow">Chat</h2>
          <IconButton label="People" onClick={() => setDialog("people")}>
            <UsersRound />
          </IconButton>
        </header>
        <ChatLog lines={chat} />
        <ChatBox room={room} seated={seated} />
      </section>
      {dialog === "people" && <PeopleDialog company={company} onClose={closeDialog} />}
      {dialog === "settings" && company.hosting && (
        <HostDialog room={room} company={company} seatName={seatName} onClose={closeDialog}>
          {settings}
        </HostDialog>
      )}
    </main>
  );
}
