import type { VoiceMember } from "@wardroom/rooms/protocol";
import { Headset, Mic, MicOff, PhoneOff, Radio } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Dialog } from "../shell/dialog.tsx";
import { useRemembered } from "../shell/remembered.ts";
import { call } from "./call.ts";
import { hindrance } from "./microphone.ts";
import { People } from "./people.tsx";
import { settings } from "./settings.ts";
import { TALK_ANYWHERE, TALK_LETTER } from "./talk-keys.ts";
import { Trouble, troubleOf } from "./trouble.tsx";
import { useCall, useCallState } from "./use-call.ts";

const SCOPES = [
  ["crew", "Your crew"],
  ["everyone", "Everyone"],
] as const;

function audienceOf({ channel }: VoiceMember): string {
  if (channel === "spectators")
    return "You are talking with the spectators. Take a seat to talk with the players.";
  return channel === "players"
    ? "You are talking with the players."
    : "You are talking with your crew alone.";
}

function ScopeChoice({ own }: { own: VoiceMember }): ReactNode {
  const chosen = own.channel === "players" ? "everyone" : "crew";
  return (
    <div className="row" role="group" aria-label="Channel">
      {SCOPES.map(([scope, name]) => (
        <button
          key={scope}
          aria-pressed={scope === chosen}
          onClick={() => scope !== chosen && call.setScope(scope)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** Those in voice whom the user does not hear. */
function Elsewhere(): ReactNode {
  const { members, own } = useCallState();
  const others = members.filter(({ channel }) => channel !== own?.channel);
  if (others.length === 0) return null;
  return (
    <p className="quiet">
      {own ? "In other channels: " : "In voice now: "}
      {others.map(({ id, user, channel }, place) => (
        <Fragment key={id}>
          {place > 0 && ", "}
          <bdi>{user.name}</bdi>
          {channel === "spectators" && " (watching)"}
          {channel.startsWith("crew") && " (with their crew)"}
        </Fragment>
      ))}
    </p>
  );
}

function PushToTalk(): ReactNode {
  const { pushToTalk } = useRemembered(settings);
  const keys = useCall(({ gameKeys }) => gameKeys) ?? [TALK_LETTER];
  return (
    <div>
      <label>
        <input
          type="checkbox"
          checked={pushToTalk}
          onChange={({ target }) => settings.change({ pushToTalk: target.checked })}
        />
        Push to talk
      </label>
      {pushToTalk && (
        <p className="quiet">
          To be heard, hold the <Radio role="img" aria-label="Hold to talk" /> button
          <span className="voice-keys">
            {keys[0] && (
              <>
                {" "}
                or <kbd>{keys[0]}</kbd>
              </>
            )}
            . While you type, hold <kbd>{TALK_ANYWHERE}</kbd>
          </span>
          .
        </p>
      )}
    </div>
  );
}

function Controls(): ReactNode {
  const state = useCallState();
  const { stage, own, crews, muted } = state;
  const status = {
    off: "Talk with the others in this room. Your browser connects straight to theirs, so they can learn your network address.",
    asking: "Allow the microphone when your browser asks.",
    on: own ? audienceOf(own) : "Joining…",
  }[stage];
  return (
    <>
      <p role="status">{status}</p>
      <Trouble text={troubleOf(state)} />
      {own && crews && own.channel !== "spectators" && <ScopeChoice own={own} />}
      {own && <People own={own} />}
      <Elsewhere />
      <PushToTalk />
      <div className="row">
        {stage === "on" && (
          <button onClick={() => call.setMuted(!muted)}>
            {muted ? <MicOff aria-hidden /> : <Mic aria-hidden />} {muted ? "Unmute" : "Mute"}
          </button>
        )}
        {/* One button throughout, so that it keeps the focus. */}
        <button
          className={stage === "off" ? "primary" : ""}
          onClick={() => (stage === "off" ? void call.join() : call.leave())}
        >
          {stage === "off" ? <Headset aria-hidden /> : <PhoneOff aria-hidden />}
          {{ off: "Join voice", asking: "Cancel", on: "Leave voice" }[stage]}
        </button>
      </div>
    </>
  );
}

export function VoiceDialog(): ReactNode {
  const reason = hindrance();
  return (
    <Dialog title="Voice" onClose={() => call.setDialogOpen(false)}>
      <div className="voice-dialog stack">{reason ? <Trouble text={reason} /> : <Controls />}</div>
    </Dialog>
  );
}
