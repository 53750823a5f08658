import "./notices.css";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { liveryOf } from "../liveries.ts";
import type { Readout } from "./readout.ts";

const BOUND_WARNING_SECONDS = 30;

function dangerOf({ threat, burning }: Readout): string | undefined {
  if (threat?.kind === "missile")
    return `${threat.count > 1 ? `${threat.count} missiles` : "Missile"} incoming`;
  if (burning) return "The bound is burning the hull. Fly inwards!";
  return threat && `${liveryOf(threat.by).name} is locking on`;
}

function boundNotice({ boundSeconds }: Readout): string | undefined {
  if (boundSeconds <= 0) return "The bound is closing in";
  return boundSeconds < BOUND_WARNING_SECONDS
    ? `The bound closes in ${Math.ceil(boundSeconds)} s`
    : undefined;
}

/** One line, for the most urgent danger. */
export function Warning({ readout }: { readout: Readout }): ReactNode {
  const danger = dangerOf(readout);
  const text = danger ?? boundNotice(readout);
  return (
    text && (
      <p className="danger-line glass" role={danger && "alert"}>
        <TriangleAlert aria-hidden /> {text}
      </p>
    )
  );
}
