import { type Level, stationOf } from "@wardroom/physics";
import { Crosshair, Navigation } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat } from "../../room/room-state.ts";
import { seatName, STATION_NAMES } from "../liveries.ts";
import { BotMenu, LEVEL_NAMES, levelOf } from "./bot-menu.tsx";

interface Props {
  seat: Seat;
  onAsk: (request: "sit" | "stand") => void;
  /** Given if the user may put a bot in and take it out. */
  onBot: ((level: Level | undefined) => void) | undefined;
  /** A turret's weapons. */
  children: ReactNode;
}

export function SeatRow({ seat, onAsk, onBot, children }: Props): ReactNode {
  const { number, holder, name, own, away } = seat;
  const station = stationOf(number);
  const level = levelOf(seat.level);
  return (
    <li className={own ? "own" : holder} aria-label={seatName(number)}>
      <div className="place">
        {station === "pilot" ? <Navigation aria-hidden /> : <Crosshair aria-hidden />}
        <div>
          <p className="station">{STATION_NAMES[station]}</p>
          <p className="holder clipped">
            <bdi>{holder === "bot" && level ? `${LEVEL_NAMES[level]} bot` : name || "Free"}</bdi>
            {away && <span className="quiet"> (away)</span>}
          </p>
        </div>
        {onBot && holder !== "person" && <BotMenu label="Bot for this seat" onChoose={onBot} />}
        {holder !== "person" && <button onClick={() => onAsk("sit")}>Sit</button>}
        {own && <button onClick={() => onAsk("stand")}>Stand</button>}
      </div>
      {children}
    </li>
  );
}
