import { useEffect, useState } from "react";
import { reasonOf } from "./attempt.ts";
import { isFinal, Retries } from "./retries.ts";

/** Asks for what a screen cannot start without, all through an outage. Returns why it has not come. */
export function useFirstAnswer<Answer>(
  ask: (signal: AbortSignal) => Promise<Answer>,
  take: (answer: Answer) => void,
): string | undefined {
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    let wanted = true;
    async function persist(retries: Retries): Promise<void> {
      for (; wanted; await retries.pause()) {
        try {
          const answer = await retries.limit(ask);
          if (wanted) take(answer);
          return setTrouble(undefined);
        } catch (error) {
          if (isFinal(error)) return setTrouble(error.message);
          setTrouble(`${reasonOf(error)} This page keeps trying.`);
        }
      }
    }
    void persist(new Retries());
    return () => void (wanted = false);
  }, [ask, take]);
  return trouble;
}
