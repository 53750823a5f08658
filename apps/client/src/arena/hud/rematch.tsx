import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";

export function Rematch({ room, practice = false }: { room: ArenaRoom; practice?: boolean }): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <>
      <button
        className={practice ? undefined : "primary"}
        disabled={busy}
        onClick={() => run(() => room.request("rematch"))}
      >
        <RotateCcw aria-hidden /> {practice ? "Start again" : "Rematch"}
      </button>
      <Refusal text={refusal} />
    </>
  );
}
