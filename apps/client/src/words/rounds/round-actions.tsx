import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { Confirmed } from "../confirmed.tsx";
import type { Sitting } from "../sitting.ts";

export function RoundActions({ box, shared: { step }, viewer, blocked, roomId, play }: Sitting): ReactNode {
  const { run, busy, refusal } = useAttempt();
  const pass = (): Promise<void> => play({ type: "pass" });
  if (step.kind === "over" && box.options.mode === "puzzle") {
    return (
      <Link className="button" href={`/puzzles/from/${roomId}`}>
        <Share2 aria-hidden /> Share this puzzle
      </Link>
    );
  }
  if (!viewer?.own.legal.pass) return null;
  if (step.kind === "round") {
    return (
      <Confirmed label="Give up" disabled={blocked !== undefined} question="Give up on this rack?" act={pass}>
        You score nothing for it.
      </Confirmed>
    );
  }
  return (
    <>
      <Refusal text={refusal} />
      <button className="primary play" disabled={busy || blocked !== undefined} onClick={() => run(pass)}>
        Ready
      </button>
    </>
  );
}
