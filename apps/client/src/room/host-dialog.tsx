import "./host-dialog.css";
import type { Room } from "@colyseus/sdk";
import { MAX_ROOM_NAME_LENGTH, MAX_ROOM_PASSWORD_LENGTH, type User } from "@wardroom/rooms/protocol";
import { Crown, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon-button.tsx";
import { LineForm } from "../shell/line-form.tsx";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import { MoveOn } from "./move-on.tsx";
import type { Company } from "./room-state.ts";

interface Props {
  room: Room;
  company: Company;
  seatName: (seat: number) => string;
  onClose: () => void;
  children?: ReactNode;
}

function Door({ room, company }: Pick<Props, "room" | "company">): ReactNode {
  const { run, refusal } = useAttempt();
  const configure = (change: object): Promise<unknown> => room.request("configure", change);
  return (
    <>
      <LineForm
        label="Name"
        action="Rename"
        initial={company.name}
        maxLength={MAX_ROOM_NAME_LENGTH}
        onSubmit={(name) => configure({ name })}
      />
      <LineForm
        key={String(company.password)}
        label={company.password ? "Password (one is set; leave it empty for none)" : "Password (none is set)"}
        action="Set"
        maxLength={MAX_ROOM_PASSWORD_LENGTH}
        onSubmit={(password) => configure({ password })}
      />
      <div>
        <label>
          <input
            type="checkbox"
            checked={company.hidden}
            onChange={() => run(() => configure({ hidden: !company.hidden }))}
          />
          Hidden: only the link leads here
        </label>
        <label>
          <input
            type="checkbox"
            checked={company.locked}
            onChange={() => run(() => configure({ locked: !company.locked }))}
          />
          Locked: nobody new comes in
        </label>
      </div>
      <Refusal text={refusal} />
    </>
  );
}

function Person({
  room,
  company,
  seatName,
  person,
  seat,
}: Omit<Props, "onClose"> & { person: User; seat?: number }): ReactNode {
  const { user } = useSession();
  const { run, refusal } = useAttempt();
  const [removing, setRemoving] = useState(false);
  const ask = (request: string, payload: object): void => run(() => room.request(request, payload));
  return (
    <li className="row" aria-label={person.name}>
      <bdi className="clipped">{person.name}</bdi>
      {seat !== undefined && company.phase === "waiting" ? (
        <select
          aria-label="Seat"
          value={seat}
          onChange={({ target }) => ask("swapSeats", { from: seat, to: Number(target.value) })}
        >
          {company.seats.map(({ number }) => (
            <option key={number} value={number}>
              {seatName(number)}
            </option>
          ))}
        </select>
      ) : (
        <span className="quiet">{seat === undefined ? "Watching" : seatName(seat)}</span>
      )}
      {person.id !== user.id && (
        <>
          <IconButton label="Make host" onClick={() => ask("makeHost", { userId: person.id })}>
            <Crown />
          </IconButton>
          <IconButton label="Remove" onClick={() => setRemoving(!removing)}>
            <UserX />
          </IconButton>
        </>
      )}
      {removing && (
        <button className="danger" onClick={() => ask("remove", { userId: person.id })}>
          Remove them for good
        </button>
      )}
      <Refusal text={refusal} />
    </li>
  );
}

/** The host's powers, the same in every kind of room. */
export function HostDialog({ onClose, children, ...props }: Props): ReactNode {
  const { seats, spectators } = props.company;
  return (
    <Dialog title="Room settings" wide onClose={onClose}>
      <div className="host-dialog">
        <div className="stack">
          {children}
          <Door {...props} />
          <MoveOn room={props.room} company={props.company} />
        </div>
        <ul aria-label="People">
          <li className="eyebrow">People</li>
          {seats.map(
            ({ number, userId: id, name }) =>
              id && <Person key={`${id} ${number}`} {...props} person={{ id, name }} seat={number} />,
          )}
          {spectators.map((person) => (
            <Person key={person.id} {...props} person={person} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
