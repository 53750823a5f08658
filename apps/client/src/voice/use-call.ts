import { useSyncExternalStore } from "react";
import { useRemembered } from "../shell/remembered.ts";
import type { CallState } from "./call-state.ts";
import { call } from "./call.ts";
import { settings } from "./settings.ts";

/** `select` must not build an object: the component renders again whenever its result is another one. */
export function useCall<Part>(select: (state: CallState) => Part): Part {
  return useSyncExternalStore(call.subscribe, () => select(call.state));
}

export function useCallState(): CallState {
  return useCall((state) => state);
}

/** Whether the user is in voice, and heard only while they hold a key. */
export function usePushToTalk(): boolean {
  const { pushToTalk } = useRemembered(settings);
  return useCall(({ stage }) => stage === "on") && pushToTalk;
}
