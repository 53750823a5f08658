import type { Review } from "@wardroom/games/words";
import { useEffect, useEffectEvent, useState } from "react";
import { reasonOf } from "../shell/attempt.ts";
import type { Ask } from "./sitting.ts";

/** A turn or a round. `print` tells it from another that a rollback has put at the same index. */
export interface Reviewable {
  index: number;
  print: string;
}

export interface Reviews {
  of: (index: number) => Review | undefined;
  /** Why the next one could not be had. */
  refusal: string | undefined;
  retry: () => void;
}

/** Fetches the reviews one after another, in the order given, and keeps them. */
export function useReviews(ask: Ask, wanted: readonly Reviewable[]): Reviews {
  const [known, setKnown] = useState<Record<string, Review>>({});
  const [failure, setFailure] = useState<{ key: string; refusal: string }>();
  const keyOf = ({ index, print }: Reviewable): string => `${index} ${print}`;
  const next = wanted.find((turn) => !known[keyOf(turn)]);
  const key = next && keyOf(next);
  const refusal = failure?.key === key ? failure?.refusal : undefined;

  const fetchNext = useEffectEvent((key: string) => {
    ask({ type: "review", index: next?.index ?? 0 }).then(
      (review) => setKnown((others) => ({ ...others, [key]: review })),
      (error: unknown) => setFailure({ key, refusal: reasonOf(error) }),
    );
  });
  useEffect(() => {
    if (key && !refusal) fetchNext(key);
  }, [key, refusal]);

  return {
    of(index) {
      const turn = wanted.find((one) => one.index === index);
      return turn && known[keyOf(turn)];
    },
    refusal,
    retry: () => setFailure(undefined),
  };
}
