import type { Crowd } from "@wardroom/rooms/protocol";
import { useEffect, useState } from "react";
import { api } from "../shell/api.ts";

const TYPING_PAUSE_MS = 200;

/** Those online whose name holds this text. Without any text, nothing is asked. */
export function useOnline(name: string | undefined): Crowd["people"] {
  const [people, setPeople] = useState<Crowd["people"]>([]);
  useEffect(() => {
    if (name === undefined) return;
    let wanted = true;
    const timer = setTimeout(() => {
      api<Crowd>("GET", `/online?${new URLSearchParams({ name })}`).then(
        (crowd) => wanted && setPeople(crowd.people),
        // They are only suggestions.
        () => undefined,
      );
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name]);
  return people;
}
