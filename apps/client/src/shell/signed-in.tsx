import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { SignOutGuard } from "../account/sign-out-guard.tsx";
import { api } from "./api.ts";
import { useAttempt } from "./attempt.ts";
import { Doorway, Waiting } from "./doorway.tsx";
import { type House, SessionContext, type Standing } from "./session.ts";
import { SignIn } from "./sign-in.tsx";

type Visitor = House & (Standing | { user: null });

/** Shows its children once there is a user, and the entrance until then. The address stays as it is. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const [visitor, setVisitor] = useState<Visitor>();
  const { run, busy, refusal } = useAttempt();
  const refresh = useCallback(async () => setVisitor(await api("GET", "/session")), []);
  const load = useCallback(() => run(refresh), [run, refresh]);
  useEffect(load, [load]);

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

  if (refusal) {
    return (
      <Doorway title="No answer" text={refusal}>
        <button className="primary" onClick={load}>
          Try again
        </button>
      </Doorway>
    );
  }
  // While signing out, this leaves every room before the server closes them, which they would report.
  if (busy || !visitor) return <Waiting text="Opening the wardroom…" />;
  if (!session) return <SignIn house={visitor} onSignedIn={refresh} />;
  return (
    <SessionContext key={session.user.id} value={session}>
      <SignOutGuard recheck={refresh}>{children}</SignOutGuard>
    </SessionContext>
  );
}
