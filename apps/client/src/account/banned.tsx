import type { ReactNode } from "react";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Doorway } from "../shell/doorway.tsx";
import { Refusal } from "../shell/refusal.tsx";

export function Banned({ onSignedOut }: { onSignedOut: () => Promise<void> }): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <Doorway title="Banned" text="An admin has banned you from this server.">
      <Refusal text={refusal} />
      <button disabled={busy} onClick={() => run(() => api("DELETE", "/session").then(onSignedOut))}>
        Sign out
      </button>
    </Doorway>
  );
}
