import { shipOf } from "@wardroom/physics";
import type { ReactNode } from "react";
import type { Company } from "../../room/room-state.ts";
import { useRemembered } from "../../shell/remembered.ts";
import type { Flight } from "../flight.ts";
import { Lessons } from "../practice/lessons.tsx";
import { preferences } from "../preferences.ts";
import { Announcement } from "./announcement.tsx";
import { Cameras } from "./cameras.tsx";
import { CrewList } from "./crew-list.tsx";
import { Figures } from "./figures.tsx";
import { Fleet } from "./fleet.tsx";
import { Gauges } from "./gauges.tsx";
import { KeyCard } from "./key-card.tsx";
import { RadarScope } from "./radar-scope.tsx";
import type { Readout } from "./readout.ts";
import { Situation } from "./situation.tsx";
import { SwapOffers } from "./swap-offer.tsx";
import { Warning } from "./warning.tsx";

interface Props {
  company: Company;
  flight: Flight;
  readout: Readout;
  cardShown: boolean;
  onFinish: () => void;
}

/** The parts of the HUD that show only while a match runs. */
export function Instruments({ company, flight, readout, cardShown, onFinish }: Props): ReactNode {
  const { bridge } = flight;
  const { room } = bridge.link;
  const { ownSeat } = company;
  const { camera, followed, notice } = readout;
  const { figures } = useRemembered(preferences);
  return (
    <>
      <Situation readout={readout} onFinish={onFinish} />
      <CrewList room={room} company={company} ship={ownSeat === undefined ? followed : shipOf(ownSeat)} />
      <Fleet
        readout={readout}
        onFollow={(ship) => bridge.follow(ship)}
        onMark={(ship) => bridge.mark(ship)}
      />
      {figures && <Figures link={bridge.link} frame={flight.frameFigures} />}
      <div className="notices">
        <SwapOffers room={room} company={company} />
        <Announcement room={room} company={company} readout={readout} />
        {readout.practice && <Lessons bridge={bridge} />}
        <Warning readout={readout} />
        <p className="passing-notice glass" role="status">
          {notice}
        </p>
      </div>
      <RadarScope radar={flight.radar} />
      <div className="console">
        {camera !== "free" && <Gauges readout={readout} onReady={(weapon) => bridge.ready(weapon)} />}
        {camera && <Cameras chosen={camera} onChoose={(mode) => flight.watchWith(mode)} />}
      </div>
      <KeyCard bridge={bridge} shown={cardShown} />
    </>
  );
}
