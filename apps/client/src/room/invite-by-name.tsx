import { MAX_NAME_LENGTH, type User } from "@wardroom/rooms/protocol";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useOnline } from "../lobby/use-online.ts";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";

export function InviteByName({ roomId }: { roomId: string }): ReactNode {
  const { user } = useSession();
  /** There is none until the field is first used. */
  const [name, setName] = useState<string>();
  const [news, setNews] = useState("");
  const { run, busy, refusal } = useAttempt();
  const suggestions = useOnline(name).filter(({ id }) => id !== user.id);
  const listId = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setNews("");
    run(async () => {
      const path = `/rooms/${roomId}/invitations`;
      const { to, online } = await api<{ to: User; online: boolean }>("POST", path, { name: name ?? "" });
      setNews(online ? `${to.name} is invited.` : `${to.name} is away, and will find your invitation.`);
      setName("");
    });
  }

  return (
    <form className="line-form invite-by-name" onSubmit={submit}>
      <input
        aria-label="Invite a player by name"
        placeholder="Or a player’s name"
        list={listId}
        value={name ?? ""}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        onFocus={() => setName(name ?? "")}
        onChange={({ target }) => setName(target.value)}
      />
      <datalist id={listId}>
        {suggestions.map((person) => (
          <option key={person.id} value={person.name} />
        ))}
      </datalist>
      <button disabled={busy}>Invite</button>
      <p className="quiet" aria-live="polite">
        {news}
      </p>
      <Refusal text={refusal} />
    </form>
  );
}
