import {
  at,
  type Geometry,
  type Legal,
  type PioneersAction,
  type PioneersBox,
  type PioneersShared,
} from "@wardroom/games/pioneers";
import type { Target } from "./island/island-view.tsx";
import { listed } from "./wording.ts";

interface Position {
  box: PioneersBox;
  shared: Pick<PioneersShared, "tiles">;
  legal: Legal;
}

/** What can be clicked on the island: a prompt's choices, or the spots of the chosen piece, or of any that is affordable. */
export function targetsOf(
  { box, shared, legal: { prompt, builds } }: Position,
  geometry: Geometry,
  seat: number,
  chosen: number | undefined,
): Target[] {
  function hexName(hex: number): string {
    const { terrain, token } = at(shared.tiles, hex);
    return token === 0 ? box.names[terrain] : `${box.names[terrain]} ${token}`;
  }
  const beside = (spot: number): string => listed(at(geometry.spots, spot).hexes.map(hexName));

  if (prompt?.kind === "robber" || prompt?.kind === "hex") {
    const verb = prompt.kind === "robber" ? `Move the ${box.names.robber} to` : "Choose";
    return prompt.choices.map((id) => ({ kind: "hex", id, seat, label: `${verb} ${hexName(id)}` }));
  }
  if (prompt?.kind === "edge" || prompt?.kind === "vertex") {
    const noun = prompt.kind === "edge" ? "edge" : "corner";
    return prompt.choices.map((id) => ({
      kind: "spot",
      id,
      seat,
      label: `Choose the ${noun} by ${beside(id)}`,
    }));
  }

  // Where several pieces fit one spot, it stands for the first until another is chosen.
  const bySpot = new Map<number, Target>();
  for (const { piece, spots } of builds.filter(({ piece }) => piece === (chosen ?? piece))) {
    for (const id of spots.filter((spot) => !bySpot.has(spot)))
      bySpot.set(id, {
        kind: "spot",
        id,
        seat,
        piece,
        label: `${at(box.pieces, piece).name} by ${beside(id)}`,
      });
  }
  return [...bySpot.values()];
}

export function actionFor({ id, piece }: Target): PioneersAction {
  return piece === undefined ? { type: "answer", choice: id } : { type: "build", piece, spot: id };
}
