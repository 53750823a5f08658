import { Dices } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Turn } from "../use-turn.ts";

/** "End turn" appears where another button was just pressed, and must not take the second half of a double click. */
const DOUBLE_CLICK_MS = 400;

/** The one obvious next action. */
export function NextButton({
  turn: { shared, viewer, legal, send },
  autoPass,
}: {
  turn: Turn;
  autoPass: boolean;
}): ReactNode {
  const [armed, setArmed] = useState(false);
  if (armed && !legal.end) setArmed(false);
  useEffect(() => {
    if (!legal.end) return;
    const timer = setTimeout(() => setArmed(true), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [legal.end]);

  // `legal` is empty while the page is offline, and the button must still say what comes next.
  return viewer?.own.legal.end ? (
    <button
      className={legal.end ? "primary next" : "next"}
      aria-disabled={!armed}
      data-home="rest"
      onClick={() => armed && send({ type: "end", autoPass })}
    >
      {shared.step.kind === "special" ? "Pass" : "End turn"}
    </button>
  ) : (
    <button
      className={legal.roll ? "primary next" : "next"}
      // Not `disabled`: the focus waits here between turns.
      aria-disabled={!legal.roll}
      data-home="rest"
      onClick={() => legal.roll && send({ type: "roll" })}
    >
      <Dices aria-hidden /> Roll
    </button>
  );
}
