import "./pickers.css";
import type { ShipSpec } from "@wardroom/physics";
import { Check, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { inLivery } from "../emblem.tsx";
import { liveryOf } from "../liveries.ts";
import type { ArenaRoom } from "../net/arena-room.ts";
import { SHIP_PLAN_BOX, ShipPlan } from "../ship-plan.tsx";
import { ArcDiagram } from "./arc-diagram.tsx";
import { Bars } from "./bars.tsx";
import { SHIP_FIGURES } from "./figures.ts";

interface Props {
  room: ArenaRoom;
  ship: number;
  offered: readonly ShipSpec[];
  chosen: ShipSpec | undefined;
  /** Only a ship with no people aboard can be drawn by lot. */
  crewed: boolean;
  onClose: () => void;
}

export function ShipPicker({ room, ship, offered, chosen, crewed, onClose }: Props): ReactNode {
  const { run, refusal } = useAttempt();
  const pick = (model: string): void => run(() => room.request("pickShip", { ship, model }).then(onClose));
  return (
    <Dialog title={`A ship for ${liveryOf(ship).name}`} wide onClose={onClose}>
      <Refusal text={refusal} />
      <ul className="picker ships" style={inLivery(ship)}>
        {offered.map((spec) => (
          <li key={spec.key} aria-label={spec.name} aria-current={spec.key === chosen?.key}>
            <div className="views">
              <figure>
                <svg viewBox={SHIP_PLAN_BOX} aria-hidden>
                  <ShipPlan ship={ship} look={spec.look} />
                </svg>
                <figcaption>{2 * spec.radiusM} m across</figcaption>
              </figure>
              <figure>
                <ArcDiagram spec={spec} />
                <figcaption>Turret arcs</figcaption>
              </figure>
            </div>
            <h3>{spec.name}</h3>
            <p className="quiet">{spec.about}</p>
            <Bars item={spec} among={offered} figures={SHIP_FIGURES} />
            <p className="quiet">
              {spec.weaponSlots === 1 ? "One weapon" : `${spec.weaponSlots} weapons`} in each turret
            </p>
            <button onClick={() => pick(spec.key)}>
              {spec.key === chosen?.key && <Check aria-hidden />}
              {spec.key === chosen?.key ? "Chosen" : "Choose"}
            </button>
          </li>
        ))}
      </ul>
      {!crewed && (
        <button onClick={() => pick("")}>
          <Dices aria-hidden /> Draw one by lot for each match
        </button>
      )}
    </Dialog>
  );
}
