import "./match-view.css";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { ChatBox, ChatLog } from "../room/chat.tsx";
import { useCompany } from "../room/room-state.ts";
import type { Visit } from "../room/visit.ts";
import type { Action } from "./controls/keys.ts";
import { TouchControls } from "./controls/touch-controls.tsx";
import { Flight } from "./flight.ts";
import { Announcement } from "./hud/announcement.tsx";
import { Fleet } from "./hud/fleet.tsx";
import { Gauges } from "./hud/gauges.tsx";
import { KeyCard } from "./hud/key-card.tsx";
import { Menu, type MenuPage } from "./hud/menu.tsx";
import type { Readout } from "./hud/readout.ts";
import { Results } from "./hud/results.tsx";
import { TopBar } from "./hud/top-bar.tsx";
import type { ArenaRoom } from "./net/arena-room.ts";
import { Lessons } from "./practice/lessons.tsx";

/** One match on one connection: the 3D view, and all that is laid over it. */
export function MatchView({ visit }: { visit: Visit<ArenaRoom> }): ReactNode {
  const { room, chat } = visit;
  const company = useCompany(room);
  const surface = useRef<HTMLDivElement>(null);
  const [flight, setFlight] = useState<Flight>();
  const [readout, setReadout] = useState<Readout>();
  const [overlay, setOverlay] = useState<MenuPage | "chat">();
  const [cardShown, setCardShown] = useState(true);
  const closeOverlay = (): void => setOverlay(undefined);

  const onPress = useEffectEvent((action: Action) => {
    if (action === "menu" || action === "chat") setOverlay(action);
    if (action === "keyCard") setCardShown(!cardShown);
  });

  useEffect(() => {
    if (!surface.current) return;
    const started = new Flight(surface.current, room, {
      onPress: (action) => onPress(action),
      onReadout: setReadout,
    });
    setFlight(started);
    return () => started.dispose();
  }, [room]);

  useEffect(() => flight?.setInterrupted(overlay !== undefined), [flight, overlay]);

  return (
    <main className="match" data-role={readout?.role}>
      <div ref={surface} className="surface" />
      {flight && readout && company.phase === "playing" && (
        <TouchControls bridge={flight.bridge} role={readout.role} />
      )}
      {flight && readout && (
        <div className="hud">
          {flight.bridge.link.setup.practice && <Lessons bridge={flight.bridge} />}
          <TopBar readout={readout} playing={company.phase === "playing"} onOpen={setOverlay} />
          <Fleet readout={readout} onFollow={(ship) => flight.follow(ship)} />
          {company.phase === "playing" ? (
            <>
              <Announcement visit={visit} company={company} readout={readout} onOpen={setOverlay} />
              <Gauges readout={readout} />
              <KeyCard role={readout.role} shown={cardShown} />
            </>
          ) : (
            <Results room={room} company={company} onOpen={setOverlay} />
          )}
          <div className={overlay === "chat" ? "radio open" : "radio"}>
            <ChatLog lines={chat} />
            {overlay === "chat" && (
              <ChatBox room={room} seated={company.ownSeat !== undefined} onDone={closeOverlay} />
            )}
          </div>
        </div>
      )}
      {overlay && overlay !== "chat" && (
        <Menu
          key={overlay}
          page={overlay}
          room={room}
          company={company}
          onOpen={setOverlay}
          onClose={closeOverlay}
        />
      )}
    </main>
  );
}
