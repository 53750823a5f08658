import { type ReactNode, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Refusal } from "../shell/refusal.tsx";

interface Props {
  label: string;
  disabled: boolean;
  question: string;
  act: () => Promise<void>;
  /** What will come of it. */
  children: ReactNode;
}

/** A button for a move that a slip of the finger should not make. */
export function Confirmed({ label, disabled, question, act, children }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const { run, busy, refusal } = useAttempt();
  if (asking && disabled) setAsking(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={close}>
          <p>{children}</p>
          <Refusal text={refusal} />
          <button className="primary" disabled={busy} onClick={() => run(() => act().then(close))}>
            {label}
          </button>
        </Dialog>
      )}
    </>
  );
}
