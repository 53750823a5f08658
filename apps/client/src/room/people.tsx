import "./people.css";
import type { User } from "@wardroom/rooms/protocol";
import { type ReactNode, use } from "react";
import { profilePath } from "../records/address.ts";
import { withBase } from "../shell/base-path.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useRemembered } from "../shell/remembered.ts";
import { useSession } from "../shell/session.ts";
import { ChatContext } from "./chat-lines.ts";
import { muted, setMuted, useIsMuted } from "./muted.ts";
import type { Company } from "./room-state.ts";

interface Person extends User {
  note: string;
}

/** Each person once, and then everyone else who is muted, so that it can be undone from anywhere. */
export function People({
  people,
  onInvite,
}: {
  people: readonly Person[];
  onInvite?: (person: User) => void;
}): ReactNode {
  const { user } = useSession();
  const isMuted = useIsMuted();
  const elsewhere = Object.entries(useRemembered(muted).names).map(([id, name]) => ({
    id,
    name,
    note: "Not here",
  }));
  const all = [...people, ...elsewhere];
  return (
    <ul className="people-list" aria-label="People">
      {all
        .filter(({ id }, at) => all.findIndex((other) => other.id === id) === at)
        .map(({ id, name, note }) => (
          <li key={id} aria-label={name}>
            {/* In a tab of its own, because going there would leave the room. */}
            <a href={withBase(profilePath(id))} target="_blank">
              <bdi className="clipped">{name}</bdi>
              <span className="quiet clipped">{id === user.id ? "You" : note}</span>
            </a>
            {id !== user.id && (
              <>
                {onInvite && <button onClick={() => onInvite({ id, name })}>Invite</button>}
                <button onClick={() => setMuted({ id, name }, !isMuted(id))}>
                  {isMuted(id) ? "Unmute" : "Mute"}
                </button>
              </>
            )}
          </li>
        ))}
    </ul>
  );
}

export function PeopleDialog({ company, onClose }: { company: Company; onClose: () => void }): ReactNode {
  const chat = use(ChatContext);
  const players = company.seats.filter(({ userId }) => userId);
  const people = [
    ...players.map(({ userId: id, name, away }) => ({ id, name, note: away ? "Away" : "Playing" })),
    ...company.spectators.map((person) => ({ ...person, note: "Watching" })),
    ...chat.map(({ from }) => ({ ...from, note: "Has left" })),
  ];
  return (
    <Dialog title="People" onClose={onClose}>
      <p className="quiet">Muting hides someone’s chat, voice and invitations from you. They are not told.</p>
      <People people={people} />
    </Dialog>
  );
}
