import { matchMaker, type ServerOptions } from "@colyseus/core";
import { type Cluster, Queue } from "@wardroom/rooms";
import type { Probe } from "../health.ts";
import type { Member } from "./members.ts";

/** What the cluster needs of the process that joins it. */
export interface Self {
  describe(): Omit<Member, "id">;
  /** Lets go of the rooms that others have taken. */
  dropLostRooms(): Promise<void>;
  /** Tells the lobby of this process's rooms again. */
  announceRooms(): void;
  /** Called with the rooms of a process that has died. */
  onLoss(roomIds: string[]): Promise<void>;
}

/** This process's part in the server. */
export interface Membership extends Cluster {
  colyseus: Pick<ServerOptions, "presence" | "driver">;
  /** Whether a process that started after this one serves this build of the page. */
  isNewerPage(page: string): boolean;
  /** Gives what must be done each second, to stay a member. */
  enrol(self: Self): Probe[];
  /** Before Colyseus shuts down. */
  leave(): Promise<void>;
}

export function standAlone(): Membership {
  const queue = new Queue();
  return {
    colyseus: {},
    hosts: () => [matchMaker.processId],
    exclusively: (_key, task) => queue.run(task),
    isNewerPage: () => false,
    enrol: () => [],
    leave: () => Promise.resolve(),
  };
}
