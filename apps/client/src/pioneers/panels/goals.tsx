import { counted } from "@wardroom/games";
import type { Award } from "@wardroom/games/pioneers";
import { Route, Star, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Turn } from "../use-turn.ts";
import { PlayerName } from "./player-name.tsx";

/** What there is to win. It is also the key to the marks in the players' rows. */
export function Goals({ turn: { box, shared, names } }: { turn: Turn }): ReactNode {
  const award = (icon: ReactNode, { name, points, minimum }: Award, holder: number | null): ReactNode =>
    points > 0 && (
      <li title={counted(points, "point")}>
        {icon} <span className="clipped">{name}</span>
        {holder === null ? `${minimum} or more` : <PlayerName seat={holder} names={names} />}
      </li>
    );
  return (
    <ul className="pioneers-goals" aria-label="Goals">
      <li>
        <Star aria-hidden /> <span>To win</span> {counted(box.choices.pointsToWin, "point")}
      </li>
      {award(<Route aria-hidden />, box.longestRoad, shared.longestRoad)}
      {award(<Swords aria-hidden />, box.largestArmy, shared.largestArmy)}
    </ul>
  );
}
