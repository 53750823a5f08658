import type { Level } from "@wardroom/games";
import { MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { Plus, UserPlus, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Seat } from "../room/room-state.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon-button.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { useFocusKeeper } from "./focus-keeper.ts";
import { SideEmblem } from "./side-emblem.tsx";
import type { AnyBoardGame, Table, TableRoom } from "./table-state.ts";

const LEVELS: readonly Level[] = ["random", "easy", "normal", "hard"];
const SPARE_CHAIR: Omit<Seat, "number"> = {
  ...{ holder: "nobody", userId: "", name: "", label: "", level: "" },
  ...{ away: false, gone: false, covered: false, own: false },
};

interface Props {
  game: AnyBoardGame;
  room: TableRoom;
  table: Table;
}

function Chair({ game, room, table, seat }: Props & { seat: Seat }): ReactNode {
  const { number, holder, name, own, away, level } = seat;
  const { run, refusal } = useAttempt();
  const [sharing, setSharing] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  useFocusKeeper(row, "part");
  const ask = (request: string, more?: object): void =>
    run(() => room.request(request, { seat: number, ...more }));
  const free = holder !== "person";
  const spare = number === table.seats.length;
  return (
    <li ref={row} data-home="rest" className={own ? "own" : holder} aria-label={`Seat ${number + 1}`}>
      {spare ? (
        <Plus className="side-emblem quiet" aria-hidden />
      ) : (
        <SideEmblem side={game.sideOf(number, table.setup)} />
      )}
      <p className="clipped">
        <bdi>{name ? table.names[number] : spare ? "Spare chair" : "Free"}</bdi>
        {away && <span className="quiet"> (away)</span>}
        {holder === "bot" && !table.hosting && <span className="quiet"> ({level})</span>}
      </p>
      {free && table.hosting && (
        <select
          aria-label="Bot"
          value={level}
          onChange={({ target }) => ask("addBot", { level: target.value })}
        >
          {holder === "nobody" && <option value="">Add a bot</option>}
          {LEVELS.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
      {holder === "bot" && table.hosting && (
        <IconButton label="Remove the bot" onClick={() => ask("stand")}>
          <X />
        </IconButton>
      )}
      {holder === "nobody" && table.ownSeat !== undefined && (
        <IconButton
          label="Share this device"
          title="Seat someone who shares this device"
          onClick={() => setSharing(true)}
        >
          <UserPlus />
        </IconButton>
      )}
      {free && !(spare && table.ownSeat !== undefined) && (
        <button
          onClick={() => ask("sit", { from: table.seats.find((each) => each.own && !each.label)?.number })}
        >
          Sit
        </button>
      )}
      {own && <button onClick={() => ask("stand")}>Stand</button>}
      <Refusal text={refusal} />
      {sharing && free && (
        <Dialog title="Share this device" onClose={() => setSharing(false)}>
          <p className="quiet">
            You take turns on this screen, and it hides each hand while you pass it over.
          </p>
          <LineForm
            label="Who plays this seat?"
            action="Seat them"
            maxLength={MAX_NAME_LENGTH}
            onSubmit={(label) =>
              room.request("sit", { seat: number, name: label }).then(() => setSharing(false))
            }
          />
        </Dialog>
      )}
    </li>
  );
}

export function Chairs(props: Props): ReactNode {
  const { seats, spareChair } = props.table;
  const chairs = spareChair ? [...seats, { ...SPARE_CHAIR, number: seats.length }] : seats;
  return (
    <ul className="chairs">
      {chairs.map((seat) => (
        <Chair key={seat.number} {...props} seat={seat} />
      ))}
    </ul>
  );
}
