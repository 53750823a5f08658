import { useCallback, useState } from "react";

export interface Attempt {
  busy: boolean;
  /** Why the last try failed, in words for the player. */
  refusal: string | undefined;
  run: (action: () => Promise<unknown>) => void;
}

const IN_DOUBT = "If nothing has changed, try again.";
/** The SDK tells these apart only by their words. A request that got no answer may still have been carried out. */
const LOST_REQUESTS: [RegExp, string][] = [
  [/^connection closed before/, `The connection dropped before the server answered. ${IN_DOUBT}`],
  [/^request ".*" timed out/, `The server did not answer. ${IN_DOUBT}`],
  [/^cannot send request/, "There is no connection just now. Try again when it is back."],
];

/** A room puts its refusal in `reason`. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "Something went wrong.";
  if ("reason" in error && typeof error.reason === "string") return error.reason;
  return LOST_REQUESTS.find(([words]) => words.test(error.message))?.[1] ?? error.message;
}

/** Something that the server may refuse, for the control that asks for it. */
export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, "run">>({ busy: false, refusal: undefined });
  const run = useCallback((action: () => Promise<unknown>) => {
    setState({ busy: true, refusal: undefined });
    action().then(
      () => setState({ busy: false, refusal: undefined }),
      (error: unknown) => setState({ busy: false, refusal: reasonOf(error) }),
    );
  }, []);
  return { ...state, run };
}
