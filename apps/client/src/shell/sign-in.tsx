import { MAX_NAME_LENGTH, type User } from "@wardroom/rooms/protocol";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useRoute } from "wouter";
import { api } from "./api.ts";
import { useAttempt } from "./attempt.ts";
import { Doorway } from "./doorway.tsx";
import { Refusal } from "./refusal.tsx";

export function SignIn({ onSignedIn }: { onSignedIn: (user: User) => void }): ReactNode {
  const [invited] = useRoute("/rooms/:id");
  const [name, setName] = useState("");
  const { run, busy, refusal } = useAttempt();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => onSignedIn((await api<{ user: User }>("POST", "/guests", { name })).user));
  }

  return (
    <Doorway
      title="Wardroom"
      text={
        invited ? "Your friends are expecting you." : "Crew a ship with your friends. All you need is a name."
      }
    >
      <form className="stack" onSubmit={submit}>
        <label>
          Your name
          <input
            value={name}
            onChange={(event) => setName(event.target.value)}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="nickname"
            autoFocus
          />
        </label>
        <Refusal text={refusal} />
        <button className="primary" disabled={busy}>
          Come aboard
        </button>
      </form>
    </Doorway>
  );
}
