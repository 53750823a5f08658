import "./notices.css";
import { stationOf } from "@wardroom/physics";
import { type ReactNode, useState } from "react";
import { type Company, type Seat, useRoomState } from "../../room/room-state.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { STATION_NAMES } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { KeyHint } from "./key-hint.tsx";

function Offer({ room, from }: { room: ArenaRoom; from: Seat }): ReactNode {
  const [declined, setDeclined] = useState(false);
  const { run, refusal } = useAttempt();
  if (declined) return null;
  return (
    <div className="swap-offer glass row" role="status">
      <p>
        <bdi>{from.name}</bdi> offers you the {STATION_NAMES[stationOf(from.number)].toLowerCase()}’s seat.
      </p>
      <button className="primary" onClick={() => run(() => room.request("swap", { seat: from.number }))}>
        Swap <KeyHint action="swap" />
      </button>
      <button onClick={() => setDeclined(true)}>Not now</button>
      <Refusal text={refusal} />
    </div>
  );
}

/** A prompt for each crew mate who wants the player's seat. */
export function SwapOffers({
  room,
  company: { seats, ownSeat },
}: {
  room: ArenaRoom;
  company: Company;
}): ReactNode {
  const swaps = useRoomState(room, ({ swaps }) => Object.fromEntries(swaps.entries()));
  return seats
    .filter(({ number }) => ownSeat !== undefined && swaps[number] === ownSeat)
    .map((from) => <Offer key={from.userId} room={room} from={from} />);
}
