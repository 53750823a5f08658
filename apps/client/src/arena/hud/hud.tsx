import "./hud.css";
import { shipOf } from "@wardroom/physics";
import { Menu, MessageSquare } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import type { Visit } from "../../room/visit.ts";
import { IconButton } from "../../shell/icon-button.tsx";
import { useRemembered } from "../../shell/remembered.ts";
import type { Flight } from "../flight.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Lessons } from "../practice/lessons.tsx";
import { preferences } from "../preferences.ts";
import { Announcement } from "./announcement.tsx";
import { CrewList } from "./crew-list.tsx";
import { Feed } from "./feed.tsx";
import { Figures } from "./figures.tsx";
import { Fleet } from "./fleet.tsx";
import { Gauges } from "./gauges.tsx";
import { KeyCard } from "./key-card.tsx";
import type { MenuPage } from "./menu.tsx";
import { RadarScope } from "./radar-scope.tsx";
import { Radio } from "./radio.tsx";
import type { Readout } from "./readout.ts";
import { Results } from "./results.tsx";
import { Situation } from "./situation.tsx";
import { SwapOffers } from "./swap-offer.tsx";
import { Warning } from "./warning.tsx";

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

function Instruments({ company, flight, readout, cardShown, onOpen }: Props): ReactNode {
  const { bridge } = flight;
  const { room } = bridge.link;
  const { ownSeat } = company;
  const { figures } = useRemembered(preferences);
  return (
    <>
      <Situation readout={readout} onFinish={() => onOpen("debrief")} />
      <CrewList
        room={room}
        company={company}
        ship={ownSeat === undefined ? readout.followed : shipOf(ownSeat)}
      />
      <Fleet room={room} readout={readout} onFollow={(ship) => flight.follow(ship)} />
      {figures && <Figures link={bridge.link} frame={flight.frameFigures} />}
      <div className="notices">
        <SwapOffers room={room} company={company} />
        <Warning readout={readout} />
        <Announcement room={room} company={company} readout={readout} />
        {readout.practice && <Lessons bridge={bridge} />}
      </div>
      <RadarScope radar={flight.radar} />
      <div className="console">
        <Gauges readout={readout} onReady={(weapon) => flight.ready(weapon)} />
      </div>
      <KeyCard bridge={flight.bridge} shown={cardShown} />
    </>
  );
}

/** The words, gauges and buttons over the view. */
export function Hud(props: Props): ReactNode {
  const { visit, company, flight, chatting, onOpen } = props;
  return (
    <div className="hud" onMouseDown={leaveKeysToTheShip}>
      <div className="tools">
        <IconButton label="Menu" className="glass" onClick={() => onOpen("menu")}>
          <Menu />
        </IconButton>
        <IconButton label="Chat" className="glass" onClick={() => onOpen(chatting ? undefined : "chat")}>
          <MessageSquare />
        </IconButton>
      </div>
      {company.phase === "playing" ? (
        <Instruments {...props} />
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
