import "./hud.css";
import { Menu, MessageSquare } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { IconButton } from "../../shell/icon-button.tsx";
import { VoiceButton } from "../../voice/index.tsx";
import type { Flight } from "../flight.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Feed } from "./feed.tsx";
import { Instruments } from "./instruments.tsx";
import type { MenuPage } from "./menu.tsx";
import { Radio } from "./radio.tsx";
import type { Readout } from "./readout.ts";
import { Results } from "./results.tsx";

/** Whatever has the keyboard in place of the ship. */
export type Overlay = MenuPage | "chat" | "debrief";

interface Props {
  visit: Visit<ArenaRoom>;
  company: Company;
  flight: Flight;
  readout: Readout;
  cardShown: boolean;
  chatting: boolean;
  onOpen: (overlay: Overlay | undefined) => void;
}

/** A clicked button would keep the focus, and Space would then press it again and not fire. */
function leaveKeysToTheShip(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

/** The words, gauges and buttons over the view. */
export function Hud({ visit, company, flight, readout, cardShown, chatting, onOpen }: Props): ReactNode {
  return (
    <div className="hud" onMouseDown={leaveKeysToTheShip}>
      <div className="tools">
        <IconButton label="Menu" className="glass" onClick={() => onOpen("menu")}>
          <Menu />
        </IconButton>
        <IconButton label="Chat" className="glass" onClick={() => onOpen(chatting ? undefined : "chat")}>
          <MessageSquare />
        </IconButton>
        <VoiceButton />
      </div>
      {company.phase === "playing" ? (
        <Instruments
          company={company}
          flight={flight}
          readout={readout}
          cardShown={cardShown}
          onFinish={() => onOpen("debrief")}
        />
      ) : (
        <Results room={visit.room} company={company} onOpen={onOpen} />
      )}
      <Feed link={flight.bridge.link} />
      <Radio
        visit={visit}
        seated={company.ownSeat !== undefined}
        open={chatting}
        onClose={() => onOpen(undefined)}
      />
    </div>
  );
}
