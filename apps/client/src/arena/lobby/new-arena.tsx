import { standardCatalogue } from "@wardroom/games/arena";
import { MAX_ROOM_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useNewRoom } from "../../lobby/new-room.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { useSession } from "../../shell/session.ts";
import { SetupFields, STANDARD_SETUP } from "../setup-fields.tsx";

export function NewArena({ onClose }: { onClose: () => void }): ReactNode {
  const { user } = useSession();
  const { open, busy, refusal } = useNewRoom();
  const [name, setName] = useState("");
  const [setup, setSetup] = useState(STANDARD_SETUP);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    open({ game: "arena", name: name.trim() || undefined, ...setup });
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
        <SetupFields setup={setup} arenas={standardCatalogue().arenas} onChange={setSetup} />
        <Refusal text={refusal} />
        <button className="primary" disabled={busy}>
          Create
        </button>
      </form>
    </Dialog>
  );
}
