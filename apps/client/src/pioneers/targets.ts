import { at, type Legal, type PioneersAction, type PioneersBox } from "@wardroom/games/pioneers";
import type { Target } from "./island/targets.ts";

/** What can be clicked on the island: a prompt's choices, or the spots of the chosen piece, or of any that is affordable. */
export function targetsOf(
  box: PioneersBox,
  { prompt, builds, withdraw }: Legal,
  seat: number,
  chosen: number | undefined,
): Target[] {
  const placing = (piece: number, id: number): Target => ({
    kind: "spot",
    id,
    seat,
    piece,
    label: at(box.pieces, piece).name,
  });

  if (prompt?.kind === "robber" || prompt?.kind === "hex") {
    const robber = prompt.kind === "robber";
    const label = robber ? `The ${box.names.robber}` : "The hex";
    return prompt.choices.map((id) => ({ kind: "hex", id, seat, label, robber }));
  }
  if (prompt?.kind === "edge" || prompt?.kind === "vertex")
    return prompt.choices.map((id) => placing(prompt.piece, id));
  // Building drops an open offer, which a stray click should not do.
  if (withdraw && chosen === undefined) return [];

  // Where several pieces fit one spot, it stands for the first until another is chosen.
  const bySpot = new Map<number, Target>();
  for (const { piece, spots } of builds.filter(({ piece }) => piece === (chosen ?? piece))) {
    for (const id of spots) if (!bySpot.has(id)) bySpot.set(id, placing(piece, id));
  }
  return [...bySpot.values()];
}

export function actionFor({ id, piece }: Target, { prompt }: Legal): PioneersAction {
  return prompt || piece === undefined ? { type: "answer", choice: id } : { type: "build", piece, spot: id };
}
