import { AudioLines } from "lucide-react";
import type { ReactNode } from "react";
import { useIsMuted } from "../room/muted.ts";
import { useCallState } from "./use-call.ts";

/** The names of those who are speaking. It is no live region: a screen reader would talk over them. */
export function Speakers(): ReactNode {
  const { members, own, neighbours, speaking } = useCallState();
  const isMuted = useIsMuted();
  const speakers = members.filter(({ id, user }) =>
    id === own?.id
      ? speaking
      : !isMuted(user.id) && neighbours.some((each) => each.id === id && each.speaking),
  );
  if (speakers.length === 0) return null;
  return (
    <ul className="voice-speakers" aria-label="Speaking">
      {speakers.map(({ id, user }) => (
        <li key={id}>
          <AudioLines aria-hidden />
          <bdi className="clipped">{id === own?.id ? "You" : user.name}</bdi>
        </li>
      ))}
    </ul>
  );
}
