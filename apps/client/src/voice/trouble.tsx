import { TriangleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../shell/icon-button.tsx";
import { type CallState, unreachableNames } from "./call-state.ts";
import { call } from "./call.ts";
import { useCall } from "./use-call.ts";

const SOUND_BLOCKED = "Your browser has paused this page’s sound, so you cannot hear anyone.";
const NAMES = new Intl.ListFormat("en-GB");

/** What is wrong, and what to do about it. */
export function troubleOf(state: CallState): string | undefined {
  if (state.failure) return state.failure;
  if (state.soundBlocked) return SOUND_BLOCKED;
  const names = unreachableNames(state);
  if (names.length === 0) return undefined;
  return `There is no route to ${NAMES.format(names)}, so you cannot hear each other. Try the same network with no VPN, or ask whoever runs this server to set up a TURN relay.`;
}

export function Trouble({ text, children }: { text: string | undefined; children?: ReactNode }): ReactNode {
  if (!text) return null;
  return (
    <div className="voice-trouble">
      <TriangleAlert aria-hidden />
      <div>
        <p role="alert">{text}</p>
        {text === SOUND_BLOCKED && <button onClick={() => call.resumeSound()}>Turn sound on</button>}
      </div>
      {children}
    </div>
  );
}

function Dismissible({ text }: { text: string }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  // The dialog says the same, and it need not be said again afterwards.
  if (useCall(({ dialogOpen }) => dialogOpen) && !dismissed) setDismissed(true);
  return (
    <Trouble text={dismissed ? undefined : text}>
      <IconButton label="Dismiss" onClick={() => setDismissed(true)}>
        <X />
      </IconButton>
    </Trouble>
  );
}

/** For trouble that comes while the dialog is closed. */
export function TroubleNotice(): ReactNode {
  const text = useCall(troubleOf);
  return text && <Dismissible key={text} text={text} />;
}
