import type { User } from "@wardroom/rooms/protocol";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { api } from "./api.ts";
import { useAttempt } from "./attempt.ts";
import { Doorway, Waiting } from "./doorway.tsx";
import { type Session, SessionContext } from "./session.ts";
import { SignIn } from "./sign-in.tsx";

type Visitor = Session | (Omit<Session, "user"> & { user: null });

/** Shows its children once there is a user, and asks for a name until then. The address stays as it is. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const [visitor, setVisitor] = useState<Visitor>();
  const { run, refusal } = useAttempt();
  const load = useCallback(() => run(async () => setVisitor(await api("GET", "/session"))), [run]);
  useEffect(load, [load]);

  if (refusal) {
    return (
      <Doorway title="No answer" text={refusal}>
        <button className="primary" onClick={load}>
          Try again
        </button>
      </Doorway>
    );
  }
  if (!visitor) return <Waiting text="Opening the wardroom…" />;
  if (!visitor.user) return <SignIn onSignedIn={(user: User) => setVisitor({ ...visitor, user })} />;
  return <SessionContext value={visitor}>{children}</SessionContext>;
}
