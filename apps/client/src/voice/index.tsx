import type { Room } from "@colyseus/sdk";
import type { ReactNode } from "react";

export function Voice({ children }: { room: Room; online: boolean; children: ReactNode }): ReactNode {
  return children;
}

export function VoiceButton(): ReactNode {
  return null;
}
