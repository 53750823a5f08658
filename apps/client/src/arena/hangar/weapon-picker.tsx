import "./pickers.css";
import type { Mount, Weapon } from "@wardroom/physics";
import type { ReactNode } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { inLivery } from "../emblem.tsx";
import type { ArenaRoom } from "../net/arena-room.ts";
import { Bars } from "./bars.tsx";
import { withWeapon } from "./berth.ts";
import { costOf, WEAPON_FIGURES } from "./figures.ts";

interface Props {
  room: ArenaRoom;
  ship: number;
  mount: Mount;
  offered: readonly Weapon[];
  carried: readonly Weapon[];
  onClose: () => void;
}

export function WeaponPicker({ room, ship, mount, offered, carried, onClose }: Props): ReactNode {
  const { run, refusal } = useAttempt();
  const keys = carried.map(({ key }) => key);
  const load = (slot: number, key: string): void =>
    run(() => room.request("pickWeapons", { ship, mount, weapons: withWeapon(keys, slot, key) }));
  return (
    <Dialog title={`Weapons for the ${mount} turret`} wide onClose={onClose}>
      <p className="quiet">
        It carries {keys.length}. Choose a number under a weapon to put it in that slot.
      </p>
      <Refusal text={refusal} />
      <ul className="picker weapons" style={inLivery(ship)}>
        {offered.map((weapon) => (
          <li key={weapon.key} aria-label={weapon.name} aria-current={keys.includes(weapon.key)}>
            <h3>{weapon.name}</h3>
            <p className="quiet">{weapon.about}</p>
            <Bars item={weapon} among={offered} figures={WEAPON_FIGURES} />
            <p className="quiet">{costOf(weapon)}</p>
            <div className="slots">
              {keys.map((key, slot) => (
                <button
                  key={slot}
                  aria-label={`Slot ${slot + 1}`}
                  aria-pressed={key === weapon.key}
                  onClick={() => load(slot, weapon.key)}
                >
                  {slot + 1}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <button className="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
