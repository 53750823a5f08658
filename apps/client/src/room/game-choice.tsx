import type { ReactNode } from "react";
import { GAMES } from "../games.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";

export function GameChoice({
  except,
  onChoose,
}: {
  except?: string;
  onChoose: (game: string) => Promise<unknown>;
}): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <>
      {GAMES.filter(({ name }) => name !== except).map(({ name, title }) => (
        <button key={name} disabled={busy} onClick={() => run(() => onChoose(name))}>
          {title}
        </button>
      ))}
      <Refusal text={refusal} />
    </>
  );
}
