import type { Crowd, User } from "@wardroom/rooms/protocol";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { titleOf } from "../games.ts";
import { roomPath } from "../room/address.ts";
import { GameChoice } from "../room/game-choice.tsx";
import { People } from "../room/people.tsx";
import { api } from "../shell/api.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useSession } from "../shell/session.ts";
import { useHall } from "./hall.tsx";
import { createRoom } from "./new-room.ts";
import { useOnline } from "./use-online.ts";

function Challenge({ person, onClose }: { person: User; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  async function invite(game: string): Promise<void> {
    const id = await createRoom({ game, hidden: true });
    await api("POST", `/rooms/${id}/invitations`, { userId: person.id }).catch(async (error: unknown) => {
      await api("DELETE", `/rooms/${id}`);
      throw error;
    });
    navigate(roomPath(id, { seat: 0 }));
  }
  return (
    <Dialog title={`Invite ${person.name}`} onClose={onClose}>
      <p className="quiet">You go to a new room, which only your invitations and its link lead to.</p>
      <GameChoice onChoose={invite} />
    </Dialog>
  );
}

function whereIs({ game }: Crowd["people"][number]): string {
  return game ? `Playing ${titleOf(game)}` : "In the lobby";
}

export function OnlineDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { crowd, chat } = useHall();
  const { mayCreateRooms } = useSession();
  const [search, setSearch] = useState("");
  const [invitee, setInvitee] = useState<User>();
  const found = useOnline(search || undefined);
  if (invitee) return <Challenge person={invitee} onClose={onClose} />;

  const online = (search ? found : crowd.people).map((person) => ({ ...person, note: whereIs(person) }));
  // Whoever has spoken can be muted, even from outside the list.
  const speakers = search ? [] : chat.map(({ from }) => ({ ...from, note: "Spoke in the lounge" }));
  return (
    <Dialog title="Who is online" onClose={onClose}>
      {crowd.count > crowd.people.length && (
        <input
          type="search"
          aria-label="Find a player"
          placeholder={`Find one of ${crowd.count} players`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <People people={[...online, ...speakers]} onInvite={mayCreateRooms ? setInvitee : undefined} />
    </Dialog>
  );
}
