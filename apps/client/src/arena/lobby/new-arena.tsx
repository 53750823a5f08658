import { MAX_SHIPS, MIN_SHIPS, SEATS_PER_SHIP, STANDARD_HULL } from "@wardroom/physics";
import { MAX_ROOM_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useNewRoom } from "../../lobby/new-room.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { useSession } from "../../shell/session.ts";

const SHIP_COUNTS = Array.from({ length: MAX_SHIPS - MIN_SHIPS + 1 }, (_, extra) => MIN_SHIPS + extra);
const HULLS = [
  [STANDARD_HULL / 4, "Light: a quick fight"],
  [STANDARD_HULL, "Standard"],
  [STANDARD_HULL * 2, "Heavy: a long fight"],
] as const;

export function NewArena({ onClose }: { onClose: () => void }): ReactNode {
  const { user } = useSession();
  const { open, busy, refusal } = useNewRoom();
  const [name, setName] = useState("");
  const [ships, setShips] = useState(MIN_SHIPS);
  const [hull, setHull] = useState(STANDARD_HULL);
  const [fillWithBots, setFillWithBots] = useState(true);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    open({
      game: "arena",
      name: name.trim() || undefined,
      seats: ships * SEATS_PER_SHIP,
      options: { hull, fillWithBots },
    });
  }

  return (
    <Dialog title="Create a room" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label>
          Name
          <input
            value={name}
            placeholder={`${user.name}’s room`}
            maxLength={MAX_ROOM_NAME_LENGTH}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <label>
          Ships
          <select value={ships} onChange={({ target }) => setShips(Number(target.value))}>
            {SHIP_COUNTS.map((count) => (
              <option key={count} value={count}>
                {count} ships, {count * SEATS_PER_SHIP} seats
              </option>
            ))}
          </select>
        </label>
        <label>
          Hulls
          <select value={hull} onChange={({ target }) => setHull(Number(target.value))}>
            {HULLS.map(([points, words]) => (
              <option key={points} value={points}>
                {words}
              </option>
            ))}
          </select>
        </label>
        <label>
          <input
            type="checkbox"
            checked={fillWithBots}
            onChange={({ target }) => setFillWithBots(target.checked)}
          />
          Bots take the empty turrets
        </label>
        <Refusal text={refusal} />
        <button className="primary" disabled={busy}>
          Create
        </button>
      </form>
    </Dialog>
  );
}
