import { z } from "zod";
import { Remembered, useRemembered } from "../shell/remembered.ts";

/** People whose chat, voice and invitations this browser leaves out. They are not told. Names are by user id. */
export const muted = new Remembered(
  "wardroom.mutedPeople",
  z.object({ names: z.record(z.string(), z.string()).default({}) }),
);

export function useIsMuted(): (userId: string) => boolean {
  const { names } = useRemembered(muted);
  return (userId) => Object.hasOwn(names, userId);
}

export function setMuted({ id, name }: { id: string; name: string }, silent: boolean): void {
  const others = Object.entries(muted.value.names).filter(([other]) => other !== id);
  muted.change({ names: Object.fromEntries(silent ? [...others, [id, name]] : others) });
}
