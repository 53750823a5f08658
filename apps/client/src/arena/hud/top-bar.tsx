import { Menu, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import type { Readout } from "./readout.ts";

const BOUND_WARNING_SECONDS = 30;

interface Props {
  readout: Readout;
  playing: boolean;
  onOpen: (overlay: "menu" | "chat") => void;
}

function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function boundWarning({ boundSeconds, burning }: Readout): string | undefined {
  if (burning) return "The bound is burning the hull. Fly inwards!";
  if (boundSeconds <= 0) return "The bound is closing in";
  return boundSeconds < BOUND_WARNING_SECONDS
    ? `The bound closes in ${Math.ceil(boundSeconds)} s`
    : undefined;
}

export function TopBar({ readout, playing, onOpen }: Props): ReactNode {
  const { name } = liveryOf(readout.followed);
  const warning = boundWarning(readout);
  return (
    <>
      <div className="tools">
        <IconButton label="Menu" title="Menu (Esc)" className="glass" onClick={() => onOpen("menu")}>
          <Menu />
        </IconButton>
        <IconButton label="Chat" title="Chat (Enter)" className="glass" onClick={() => onOpen("chat")}>
          <MessageSquare />
        </IconButton>
      </div>
      {playing && (
        <div className="situation">
          <p className="glass">
            {readout.station ? `${STATION_NAMES[readout.station]} of ${name}` : `Watching ${name}`}
            <time>{clock(readout.fightSeconds)}</time>
          </p>
          {warning && <p className="glass warning">{warning}</p>}
        </div>
      )}
    </>
  );
}
