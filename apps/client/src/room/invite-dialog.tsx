import type { ReactNode } from "react";
import { Dialog } from "../shell/dialog.tsx";
import { roomPath } from "./address.ts";
import { Invitation } from "./invitation.tsx";
import { InviteByName } from "./invite-by-name.tsx";

export function InviteDialog({ roomId, onClose }: { roomId: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Invite friends" onClose={onClose}>
      <Invitation path={roomPath(roomId)} />
      <InviteByName roomId={roomId} />
    </Dialog>
  );
}
