import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";

export function Rematch({ room }: { room: ArenaRoom }): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <>
      <button className="primary" disabled={busy} onClick={() => run(() => room.request("rematch"))}>
        <RotateCcw aria-hidden /> Rematch
      </button>
      <Refusal text={refusal} />
    </>
  );
}
