import { Headset, Mic, MicOff, Radio } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { IconButton } from "../shell/icon-button.tsx";
import { call } from "./call.ts";
import { troubleOf } from "./trouble.tsx";
import { useCall, usePushToTalk } from "./use-call.ts";

function HoldButton(): ReactNode {
  const held = useCall((state) => state.held);
  const release = (): void => call.hold("button", false);
  const press = ({ key }: KeyboardEvent): unknown =>
    (key === " " || key === "Enter") && call.hold("button", true);
  return (
    <IconButton
      label="Hold to talk"
      className="voice-hold"
      aria-pressed={held}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        call.hold("button", true);
      }}
      onLostPointerCapture={release}
      onKeyDown={press}
      onKeyUp={release}
      onBlur={release}
      // A long press would open the phone's menu.
      onContextMenu={(event) => event.preventDefault()}
      // It may be taken off the screen while it is down, as when the game starts.
      ref={releaseOnRemoval}
    >
      <Radio />
    </IconButton>
  );
}

function releaseOnRemoval(): () => void {
  return () => call.hold("button", false);
}

function MicrophoneButton(): ReactNode {
  const muted = useCall((state) => state.muted);
  if (usePushToTalk() && !muted) return <HoldButton />;
  return (
    <IconButton
      label={muted ? "Unmute your microphone" : "Mute your microphone"}
      className={muted ? "voice-muted" : "voice-live"}
      onClick={() => call.setMuted(!muted)}
    >
      {muted ? <MicOff /> : <Mic />}
    </IconButton>
  );
}

/** One button that opens the voice dialog, and one more for the microphone once the user has joined. */
export function VoiceButton(): ReactNode {
  const joined = useCall(({ stage }) => stage === "on");
  const troubled = useCall((state) => troubleOf(state) !== undefined);
  const count = useCall(
    ({ members, own }) => members.filter(({ channel }) => !own || channel === own.channel).length,
  );
  const label = troubled ? "Voice: there is a problem" : count > 0 ? `Voice: ${count} joined` : "Voice";
  return (
    <div className="voice-buttons">
      {joined && <MicrophoneButton />}
      <IconButton
        label={label}
        className="voice-door"
        data-badge={troubled ? "!" : count || undefined}
        aria-haspopup="dialog"
        onClick={() => call.setDialogOpen(true)}
      >
        <Headset />
        <span>Voice</span>
      </IconButton>
    </div>
  );
}
