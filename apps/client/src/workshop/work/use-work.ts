import { useEffect, useSyncExternalStore } from "react";
import type { Work, WorkState } from "./work.ts";

export function useWork(work: Work): WorkState {
  useEffect(() => {
    const leave = (): void => work.leave();
    const warn = (event: Event): void => {
      if (work.current().atRisk) event.preventDefault();
    };
    addEventListener("pagehide", leave);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("pagehide", leave);
      removeEventListener("beforeunload", warn);
      leave();
    };
  }, [work]);
  return useSyncExternalStore(work.subscribe, work.current);
}
