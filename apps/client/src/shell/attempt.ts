import { useCallback, useState } from "react";

export interface Attempt {
  busy: boolean;
  /** Why the last try failed, in words for the player. */
  refusal: string | undefined;
  run: (action: () => Promise<unknown>) => void;
}

/** A room puts its refusal in `reason`. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "Something went wrong.";
  return "reason" in error && typeof error.reason === "string" ? error.reason : error.message;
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
