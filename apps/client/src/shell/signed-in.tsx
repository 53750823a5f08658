import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { Banned } from "../account/banned.tsx";
import { api } from "./api.ts";
import { useAttempt } from "./attempt.ts";
import { Doorway, Waiting } from "./doorway.tsx";
import { type House, SessionContext, type Standing, VisitorContext } from "./session.ts";
import { SignIn } from "./sign-in.tsx";
import { useFirstAnswer } from "./use-first-answer.ts";

type Caller = House & (Standing | { user: null; banned?: true });

interface Props {
  /** Whether the page is also for those who are not signed in. */
  openToAll: boolean;
  children: ReactNode;
}

function askWho(signal?: AbortSignal): Promise<Caller> {
  return api("GET", "/session", undefined, { signal });
}

/** Shows its children once there is a user, and the entrance until then. The address stays as it is. */
export function SignedIn({ openToAll, children }: Props): ReactNode {
  const [visitor, setVisitor] = useState<Caller>();
  const [entering, setEntering] = useState(false);
  const { run, busy, refusal } = useAttempt();
  const refresh = useCallback(async () => setVisitor(await askWho()), []);
  const load = useCallback(() => run(refresh), [run, refresh]);
  const outage = useFirstAnswer(askWho, setVisitor);

  // Another tab may have registered or signed in.
  useEffect(() => {
    const catchUp = (): void => void refresh().catch(() => undefined);
    addEventListener("focus", catchUp);
    return () => removeEventListener("focus", catchUp);
  }, [refresh]);

  const session = useMemo(() => {
    const signOut = (): void => run(() => api("DELETE", "/session").then(refresh));
    return visitor?.user ? { ...visitor, refresh, signOut } : undefined;
  }, [visitor, run, refresh]);

  const trouble = refusal ?? (visitor ? undefined : outage);
  if (trouble) {
    return (
      <Doorway title="No answer" text={trouble}>
        <button className="primary" onClick={load}>
          Try again
        </button>
      </Doorway>
    );
  }
  // While signing out, this leaves every room before the server closes them, which they would report.
  if (busy || !visitor) return <Waiting text="Opening the wardroom…" />;
  if (!visitor.user && visitor.banned) return <Banned onSignedOut={refresh} />;
  if (!session && openToAll && !entering)
    return (
      <VisitorContext value={{ ...visitor, signIn: () => setEntering(true) }}>{children}</VisitorContext>
    );
  if (!session) {
    const stayOut = (): void => setEntering(false);
    return (
      <SignIn
        house={visitor}
        onSignedIn={() => refresh().then(stayOut)}
        onDecline={openToAll ? stayOut : undefined}
      />
    );
  }
  return (
    <SessionContext key={session.user.id} value={session}>
      {children}
    </SessionContext>
  );
}
