import { useEffect } from "react";
import { useRemembered } from "../../shell/remembered.ts";
import { call } from "../../voice/call.ts";
import type { Held } from "./held.ts";
import { keyMap } from "./key-map.ts";
import { keyLabel } from "./keys.ts";

/** In a match, push to talk is an action like any other, on whichever key or button the player gave it. */
export function useTalkAction(held: Held | undefined): void {
  const { keys } = useRemembered(keyMap);
  useEffect(() => {
    if (!held) return;
    const follow = (): void => call.hold("arena", held.isDown("talk"));
    held.onChange.add(follow);
    call.setGameKeys(keys.talk.map(keyLabel));
    return () => {
      held.onChange.delete(follow);
      call.hold("arena", false);
      call.setGameKeys(undefined);
    };
  }, [held, keys.talk]);
}
