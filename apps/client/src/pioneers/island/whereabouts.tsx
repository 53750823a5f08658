import type { PioneersShared } from "@wardroom/games/pioneers";
import { type ReactNode, useState } from "react";
import type { Gazetteer, Lie } from "./gazetteer.ts";

const CHANGES_KEPT = 12;

interface Props {
  gazetteer: Gazetteer;
  shared: PioneersShared;
  lookingBack: boolean;
}

function changesSince(before: Lie, { gazetteer, shared }: Props): string[] {
  const built = shared.spots.flatMap((placed, spot) => {
    const was = before.spots[spot];
    const isNew = placed && (placed.seat !== was?.seat || placed.piece !== was.piece);
    return isNew ? `${gazetteer.piece(spot)} is at ${gazetteer.place(spot)}.` : [];
  });
  const { robber } = shared;
  const moved = robber !== null && robber !== before.robber;
  return moved ? [...built, `${gazetteer.reference(robber)} is ${gazetteer.land(robber)}.`] : built;
}

/** The log says that a piece was built. This says where. */
export function Whereabouts(props: Props): ReactNode {
  const { shared, lookingBack } = props;
  const [told, setTold] = useState({ shared, lookingBack, count: 0, lines: [] as string[] });
  if (told.shared !== shared) {
    const changes = lookingBack || told.lookingBack ? [] : changesSince(told.shared, props);
    const lines = [...told.lines, ...changes].slice(-CHANGES_KEPT);
    setTold({ shared, lookingBack, count: told.count + changes.length, lines });
  }
  return (
    <div className="spoken island-news" aria-live="polite" aria-relevant="additions">
      {told.lines.map((line, index) => (
        <p key={told.count - told.lines.length + index}>{line}</p>
      ))}
    </div>
  );
}
