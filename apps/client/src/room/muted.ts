import type { User } from "@wardroom/rooms/protocol";
import { Remembered, useRemembered } from "../shell/remembered.ts";

/** People whose chat, voice and invitations this browser leaves out. They are not told. Names are by user id. */
export const muted = new Remembered<{ names: Record<string, string> }>("wardroom.mutedPeople", {
  parse: ({ names = {} }: { names?: object }) => ({
    names: Object.fromEntries(Object.entries(names).map(([id, name]) => [id, String(name)])),
  }),
});

export function useIsMuted(): (userId: string) => boolean {
  const { names } = useRemembered(muted);
  return (userId) => Object.hasOwn(names, userId);
}

export function setMuted({ id, name }: User, silent: boolean): void {
  const others = Object.entries(muted.value.names).filter(([other]) => other !== id);
  muted.change({ names: Object.fromEntries(silent ? [...others, [id, name]] : others) });
}
