import { useEffect, useState } from "react";
import { api, ApiError } from "../shell/api.ts";
import { reasonOf } from "../shell/attempt.ts";
import { useSession } from "../shell/session.ts";

export interface Answer<Value> {
  /** While another is on its way, the last one stays, so that the page does not jump. */
  value: Value | undefined;
  loading: boolean;
  failure: { reason: string; missing: boolean } | undefined;
  reload: () => void;
}

type Heard<Value> = Partial<Pick<Answer<Value>, "value" | "failure">> & { key?: string };

/** What the API says at `path`. */
export function useAnswer<Value>(path: string): Answer<Value> {
  const { refresh } = useSession();
  const [round, setRound] = useState(0);
  const [heard, setHeard] = useState<Heard<Value>>({});
  const key = `${round} ${path}`;
  useEffect(() => {
    let current = true;
    api<Value>("GET", path).then(
      (value) => current && setHeard({ key, value }),
      (error: unknown) => {
        const status = error instanceof ApiError ? error.status : 0;
        // These pages hold no socket, so this is how they learn of a ban or a sign-out.
        if (status === 401) refresh().catch(() => undefined);
        if (current) setHeard({ key, failure: { reason: reasonOf(error), missing: status === 404 } });
      },
    );
    return () => void (current = false);
  }, [key, path, refresh]);
  const loading = heard.key !== key;
  return {
    value: heard.value,
    loading,
    failure: loading ? undefined : heard.failure,
    reload: () => setRound((last) => last + 1),
  };
}
