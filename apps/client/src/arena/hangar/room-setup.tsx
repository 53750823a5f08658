import type { ArenaOptions } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { useRoomState } from "../../room/room-state.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";
import { type ArenaSetup, SetupFields } from "../setup-fields.tsx";
import { useChoices } from "./berth.ts";

/** The host's choices for the next match. Each takes effect as it is made. */
export function RoomSetup({ room }: { room: ArenaRoom }): ReactNode {
  const { played, ...setup } = useRoomState(room, ({ seats, options, round }) => ({
    seats: seats.size,
    options: JSON.parse(options) as ArenaOptions,
    played: round > 0,
  }));
  const { arenas } = useChoices(room);
  const { run, refusal } = useAttempt();

  async function setUp(changed: ArenaSetup): Promise<void> {
    const [before, level] = [setup.options.level, changed.options.level];
    await room.request("setUp", changed);
    if (level === before) return;
    // The bots that filled the last match's seats are still in them.
    for (const [seat, holder] of [...room.state.seats]) {
      if (holder.level === before) await room.request("addBot", { seat: Number(seat), level });
    }
  }

  return (
    <>
      <SetupFields
        setup={setup}
        arenas={arenas}
        shipsFixed={played || setup.options.practice}
        onChange={(changed) => run(() => setUp(changed))}
      />
      <Refusal text={refusal} />
    </>
  );
}
