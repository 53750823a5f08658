import type { VoiceMember } from "@wardroom/rooms/protocol";
import { AudioLines, Ellipsis, type LucideIcon, Mic, MicOff, Unplug, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { setMuted, useIsMuted } from "../room/muted.ts";
import { IconButton } from "../shell/icon-button.tsx";
import { useRemembered } from "../shell/remembered.ts";
import type { Neighbour } from "./mesh.ts";
import { LOUDEST, settings } from "./settings.ts";
import { useCallState } from "./use-call.ts";

function standingOf(
  member: VoiceMember,
  link: Neighbour | undefined,
  silenced: boolean,
): [LucideIcon, string] {
  if (silenced) return [VolumeX, "Muted by you"];
  if (link?.reach === "unreachable") return [Unplug, "No route"];
  if (link?.reach !== "connected") return [Ellipsis, "Connecting…"];
  if (member.muted) return [MicOff, "Microphone off"];
  return link.speaking ? [AudioLines, "Speaking"] : [Mic, "Connected"];
}

function Person({ member, link }: { member: VoiceMember; link: Neighbour | undefined }): ReactNode {
  const { user } = member;
  const silenced = useIsMuted()(user.id);
  const { volumes } = useRemembered(settings);
  const percent = Math.round(100 * (volumes[user.id] ?? 1));
  const [Icon, standing] = standingOf(member, link, silenced);
  return (
    <li aria-label={user.name}>
      <div>
        <bdi className="clipped">{user.name}</bdi>
        <small className={Icon === AudioLines ? "speaking" : ""}>
          <Icon aria-hidden /> {standing}
        </small>
      </div>
      <input
        type="range"
        aria-label={`Volume of ${user.name}`}
        aria-valuetext={`${percent}%`}
        max={100 * LOUDEST}
        step={10}
        value={percent}
        disabled={silenced}
        onChange={({ target }) =>
          settings.change({ volumes: { ...volumes, [user.id]: target.valueAsNumber / 100 } })
        }
      />
      <span aria-hidden>{percent}%</span>
      <IconButton
        label={`Mute ${user.name} in voice and chat`}
        aria-pressed={silenced}
        onClick={() => setMuted(user, !silenced)}
      >
        {silenced ? <VolumeX /> : <Volume2 />}
      </IconButton>
    </li>
  );
}

/** The others in the user's channel. */
export function People({ own }: { own: VoiceMember }): ReactNode {
  const { members, neighbours } = useCallState();
  const others = members.filter(({ id, channel }) => id !== own.id && channel === own.channel);
  if (others.length === 0) return <p className="quiet">Nobody else is in this channel yet.</p>;
  return (
    <ul className="voice-people" aria-label="In your channel">
      {others.map((member) => (
        <Person key={member.user.id} member={member} link={neighbours.find(({ id }) => id === member.id)} />
      ))}
    </ul>
  );
}
