import "./post-tray.css";
import type { Invitation, Notice } from "@wardroom/rooms/protocol";
import { Megaphone, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAlert } from "../alerts/alerts.ts";
import { titleOf } from "../games.ts";
import { roomPath } from "../room/address.ts";
import { useIsMuted } from "../room/muted.ts";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { IconButton } from "../shell/icon-button.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { Remembered, useRemembered } from "../shell/remembered.ts";
import { Inbox, InboxContext, NO_LETTERS } from "./inbox.ts";

const lastRead = new Remembered<{ postedAt: string }>("wardroom.notice", {
  parse: ({ postedAt }: { postedAt?: string }) => ({ postedAt: String(postedAt) }),
});

function NoticeCard({ notice: { text, postedAt } }: { notice: Notice }): ReactNode {
  return (
    <section className="letter notice-letter panel" aria-label="Notice">
      <Megaphone aria-hidden />
      <p>{text}</p>
      <IconButton label="Dismiss the notice" onClick={() => lastRead.change({ postedAt })}>
        <X />
      </IconButton>
    </section>
  );
}

function InvitationCard({
  invitation,
  more,
  onLater,
}: {
  invitation: Invitation;
  more: number;
  onLater: () => void;
}): ReactNode {
  const { roomId, roomName, game, from } = invitation;
  const { run, busy, refusal } = useAttempt();
  useAlert({
    tag: `invitation ${roomId}`,
    title: `${from.name} invites you to ${titleOf(game)}`,
    body: roomName,
  });
  return (
    <section className="letter panel" aria-label="Invitation">
      <div>
        <p>
          <bdi className="sender">{from.name}</bdi> invites you to {titleOf(game)}
        </p>
        <p className="quiet clipped">
          {more > 0 && `1 of ${more + 1} · `}
          <bdi>{roomName}</bdi>
        </p>
      </div>
      <IconButton label="Decide later" onClick={onLater}>
        <X />
      </IconButton>
      <div className="answers row">
        <button disabled={busy} onClick={() => run(() => api("DELETE", `/invitations/${roomId}`))}>
          Decline
        </button>
        <Link className="button primary" href={roomPath(roomId, { seat: "any" })}>
          Accept
        </Link>
        <Refusal text={refusal} />
      </div>
    </section>
  );
}

/** Shows the notice and the newest invitation over whatever page is open. */
export function PostTray({ children }: { children: ReactNode }): ReactNode {
  const [{ notice, invitations }, setLetters] = useState(NO_LETTERS);
  const [inbox] = useState(() => new Inbox((letters) => setLetters((old) => ({ ...old, ...letters }))));
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const isMuted = useIsMuted();
  const { postedAt } = useRemembered(lastRead);
  const keyOf = ({ roomId, sentAt }: Invitation): string => roomId + sentAt;
  const [newest, ...older] = invitations.filter(
    (each) => !isMuted(each.from.id) && !putOff.includes(keyOf(each)),
  );
  return (
    <InboxContext value={inbox}>
      <aside className="post-tray" aria-label="For you" aria-live="polite">
        {notice && notice.postedAt !== postedAt && <NoticeCard notice={notice} />}
        {newest && (
          <InvitationCard
            key={keyOf(newest)}
            invitation={newest}
            more={older.length}
            onLater={() => setPutOff([...putOff, keyOf(newest)])}
          />
        )}
      </aside>
      {children}
    </InboxContext>
  );
}
