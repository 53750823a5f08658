import { type ReactNode, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Refusal } from "../shell/refusal.tsx";

interface Props {
  verb: string;
  noun: "room" | "user" | "design";
  /** Its name. */
  subject: string;
  /** Whether it takes something away, as against giving it back. */
  grave: boolean;
  act: () => Promise<unknown>;
  /** What will follow from it. */
  children: ReactNode;
}

function Confirmation({
  verb,
  noun,
  subject,
  grave,
  act,
  children,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { run, busy, refusal } = useAttempt();
  return (
    <Dialog title={`${verb} ${subject}?`} onClose={onClose}>
      <p className="quiet">{children}</p>
      <Refusal text={refusal} />
      <button onClick={onClose}>Cancel</button>
      <button
        className={grave ? "danger" : "primary"}
        disabled={busy}
        onClick={() => run(() => act().then(onClose))}
      >
        {verb} the {noun}
      </button>
    </Dialog>
  );
}

/** A button that says what it will do, and asks first. */
export function Deed(props: Props): ReactNode {
  const { verb, subject } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button aria-label={`${verb} ${subject}`} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {verb}
      </button>
      {asking && <Confirmation {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
