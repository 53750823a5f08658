import type { Problem, Source } from "@wardroom/skit";
import { dequal } from "dequal/lite";
import { useEffect, useRef, useState } from "react";
import { reasonOf } from "../../shell/attempt.ts";
import { check } from "./checker.ts";
import type { Deal } from "./verdict.ts";

const TYPING_PAUSE_MS = 250;

export interface Check {
  /** The files that this is about, which may have been edited since. */
  files?: Source;
  problem?: Problem;
  /** Why there is no verdict. */
  failure?: string;
  /** The last design that was playable. */
  deal?: Deal;
}

/** Most edits change nothing in the picture, which is not drawn again while its box is the same object. */
function withOldBox(deal: Deal | undefined, before: Deal | undefined): Deal | undefined {
  const same = deal && before && dequal(deal.box, before.box);
  return same ? { ...deal, box: before.box } : deal;
}

export function useCheck(files: Source, seats: number | undefined, seed: number): Check {
  const [state, setState] = useState<Check>({});
  const last = useRef<{ files: Source; playable?: Source; done?: Promise<void> }>({ files });

  useEffect(() => {
    let wanted = true;
    const seen = last.current;
    async function ask(): Promise<void> {
      if (!wanted) return;
      const { problem, deal } = await check({ files, seats, seed });
      if (deal) seen.playable = files;
      // The last good design can still be shuffled, or set up for other seats.
      const shown = deal ?? (seen.playable && (await check({ files: seen.playable, seats, seed })).deal);
      if (wanted) setState((before) => ({ files, problem, deal: withOldBox(shown, before.deal) }));
    }
    const fail = (error: unknown): void =>
      setState(({ deal }) => ({ files, deal, failure: reasonOf(error) }));
    // One at a time, so that slow checks do not pile up behind fast typing.
    const timer = setTimeout(
      () => void (seen.done = Promise.resolve(seen.done).then(ask).catch(fail)),
      seen.files === files ? 0 : TYPING_PAUSE_MS,
    );
    seen.files = files;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [files, seats, seed]);
  return state;
}
