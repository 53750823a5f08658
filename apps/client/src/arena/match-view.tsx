import "./match-view.css";
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useCompany } from "../room/room-state.ts";
import type { Visit } from "../room/visit.ts";
import { useRemembered } from "../shell/remembered.ts";
import { useCall } from "../voice/use-call.ts";
import type { Action } from "./controls/actions.ts";
import { useTalkAction } from "./controls/talk.ts";
import { TouchControls } from "./controls/touch-controls.tsx";
import { Flight } from "./flight.ts";
import { Debrief } from "./hud/debrief.tsx";
import { Hud, type Overlay } from "./hud/hud.tsx";
import { Menu } from "./hud/menu.tsx";
import type { Readout } from "./hud/readout.ts";
import type { ArenaRoom } from "./net/arena-room.ts";
import { preferences } from "./preferences.ts";

/** One match on one connection: the 3D view, and all that is laid over it. */
export function MatchView({ visit }: { visit: Visit<ArenaRoom> }): ReactNode {
  const { room } = visit;
  const company = useCompany(room);
  const { hudBrightness } = useRemembered(preferences);
  const surface = useRef<HTMLDivElement>(null);
  const [flight, setFlight] = useState<Flight>();
  const [readout, setReadout] = useState<Readout>();
  const [overlay, setOverlay] = useState<Overlay>();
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

  const interrupted = useCall(({ dialogOpen }) => dialogOpen) || overlay !== undefined;
  useEffect(() => flight?.setInterrupted(interrupted), [flight, interrupted]);
  useTalkAction(flight?.bridge.held);

  return (
    <main
      className="match"
      data-role={readout?.role}
      style={{ "--brightness": hudBrightness } as CSSProperties}
    >
      <div ref={surface} className="surface" />
      {flight && readout && company.phase === "playing" && <TouchControls bridge={flight.bridge} />}
      {flight && readout && (
        <Hud
          visit={visit}
          company={company}
          flight={flight}
          readout={readout}
          cardShown={cardShown}
          chatting={overlay === "chat"}
          onOpen={setOverlay}
        />
      )}
      {flight && overlay === "debrief" && (
        <Debrief room={room} company={company} tally={flight.rangeTally} onClose={closeOverlay} />
      )}
      {overlay && overlay !== "chat" && overlay !== "debrief" && (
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
