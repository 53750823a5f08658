import { nth } from "@wardroom/physics";
import { Infinity as Endless } from "lucide-react";
import type { ReactNode } from "react";
import { WEAPON_ACTIONS } from "../controls/actions.ts";
import { KeyHint } from "./key-hint.tsx";
import { HeatMeter, Meter } from "./meter.tsx";
import type { GunReading } from "./readout.ts";

/** A gunner's weapons, and the heat that they share. */
export function Weapons({ gun, onReady }: { gun: GunReading; onReady: (weapon: number) => void }): ReactNode {
  return (
    <div className="gun-rack" role="group" aria-label="Weapons">
      {gun.slots.map(({ place, weapon, ready, ammo, reloaded, starved }, slot) => (
        <button
          key={place}
          aria-pressed={ready}
          data-alarm={starved}
          title={weapon.about}
          // A second finger, beside the one that aims or fires, makes no click.
          onPointerDown={() => onReady(place)}
          onClick={() => onReady(place)}
        >
          <span className="clipped">{weapon.name}</span>
          <small>
            <KeyHint action={nth(WEAPON_ACTIONS, slot)} />
            {weapon.ammo > 0 ? ammo : <Endless aria-label="No ammunition needed" />}
          </small>
          {reloaded < 1 && <Meter label="Reload" share={reloaded} />}
        </button>
      ))}
      <div className="gun-heat">
        Heat <HeatMeter label="Heat" {...gun} />
      </div>
    </div>
  );
}
