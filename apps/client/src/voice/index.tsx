import "./voice.css";
import type { Room } from "@colyseus/sdk";
import { type ReactNode, useEffect } from "react";
import { useIsMuted } from "../room/muted.ts";
import { useRemembered } from "../shell/remembered.ts";
import { call } from "./call.ts";
import { VoiceDialog } from "./dialog.tsx";
import { useHandOver } from "./hand-over.ts";
import { settings } from "./settings.ts";
import { Speakers } from "./speakers.tsx";
import { useTalkKeys } from "./talk-keys.ts";
import { TroubleNotice } from "./trouble.tsx";
import { useCall } from "./use-call.ts";

export { VoiceButton } from "./button.tsx";

/** Gives a room's screen voice. Its dialog stands here, so that it stays open when the game starts. */
export function Voice({
  room,
  online,
  children,
}: {
  room: Room;
  online: boolean;
  children: ReactNode;
}): ReactNode {
  const isMuted = useIsMuted();
  const { volumes } = useRemembered(settings);
  const dialogOpen = useCall((state) => state.dialogOpen);
  const gameShowsSpeakers = useCall(({ gameKeys }) => gameKeys !== undefined);
  useEffect(() => call.setVolumes((id) => (isMuted(id) ? 0 : (volumes[id] ?? 1))), [isMuted, volumes]);
  useEffect(() => (online ? call.attend(room) : undefined), [room, online]);
  useHandOver(room.roomId);
  useTalkKeys();

  return (
    <>
      {children}
      <div className="voice-corner">
        {!gameShowsSpeakers && <Speakers />}
        <TroubleNotice />
      </div>
      {dialogOpen && <VoiceDialog />}
    </>
  );
}
