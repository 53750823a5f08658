import { useEffect } from "react";
import { roomPath } from "../room/address.ts";
import { currentPath } from "../shell/base-path.ts";
import { call } from "./call.ts";

const NEXT_ROOM_WITHIN_MS = 20_000;
const LOOK_EVERY_MS = 50;

let waiting: ReturnType<typeof setInterval> | undefined;

/** Ends voice when a room's screen goes, unless the page is on its way straight to another room. */
export function useHandOver(roomId: string): void {
  useEffect(() => {
    clearInterval(waiting);
    return () => {
      const untilMs = Date.now() + NEXT_ROOM_WITHIN_MS;
      call.setDialogOpen(false);
      waiting = setInterval(() => {
        const pathname = currentPath();
        const onward = pathname.startsWith(roomPath("")) && pathname !== roomPath(roomId);
        if (onward && Date.now() < untilMs) return;
        clearInterval(waiting);
        call.leave();
      }, LOOK_EVERY_MS);
    };
  }, [roomId]);
}
