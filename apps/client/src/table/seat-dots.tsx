import type { RoomSummary } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";

export function SeatDots({ seats }: Pick<RoomSummary, "seats">): ReactNode {
  return (
    <span>
      {seats.map(({ holder, name }, seat) => (
        <i key={seat} className={holder} title={name || "Free"} />
      ))}
    </span>
  );
}
