import "../hangar/pickers.css";
import { standardCatalogue } from "@wardroom/games/arena";
import { nth, type ShipSpec, type Weapon } from "@wardroom/physics";
import type { ReactNode } from "react";
import { Bars } from "../hangar/bars.tsx";
import { SHIP_FIGURES, WEAPON_FIGURES } from "../hangar/figures.ts";
import { liveryOf } from "../liveries.ts";
import { Preview } from "../scene/preview.tsx";
import { ItemFields } from "./item-fields.tsx";
import { type Edit, editsOf, type Item } from "./sketch.ts";
import { useInspection } from "./use-inspection.ts";

export interface SheetProps {
  item: Item;
  onEdit: (edits: Edit[]) => void;
}

/** A ship with its turrets' arcs, or a weapon firing from a standard ship. The bars measure it against the standard ones. */
function Showing({ spec }: { spec: ShipSpec | Weapon }): ReactNode {
  const { ships, weapons } = standardCatalogue();
  const { colour } = liveryOf(0);
  const label = `${spec.name} in 3D`;
  return "kind" in spec ? (
    <>
      <Preview label={label} subject={{ colour, ship: nth(ships, 0), weapon: spec }} />
      <Bars item={spec} among={[spec, ...weapons]} figures={WEAPON_FIGURES} />
    </>
  ) : (
    <>
      <Preview label={label} subject={{ colour, ship: spec, arcs: true }} />
      <Bars item={spec} among={[spec, ...ships]} figures={SHIP_FIGURES} />
    </>
  );
}

/** For a weapon too. */
export function ShipSheet({ item, onEdit }: SheetProps): ReactNode {
  const { spec, faults } = useInspection(item.sort === "ships" ? "ships" : "weapons", item);
  return (
    <div className="sheet">
      {spec && <Showing spec={spec} />}
      <div className="fields">
        <ItemFields
          item={item}
          faults={faults}
          onChange={(patch) => onEdit(editsOf([item.sort, item.key], patch))}
        />
      </div>
    </div>
  );
}
