import "./standing.css";
import { counted } from "@wardroom/games";
import { at, type PioneersBox, type PioneersOwn, type PioneersShared } from "@wardroom/games/pioneers";
import { Route, Star, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { ResourceCard } from "../art/index.ts";
import { capitalised } from "../wording.ts";

interface Props {
  seat: number;
  shared: PioneersShared;
  box: PioneersBox;
  own: PioneersOwn | undefined;
}

function Figure({
  label,
  look,
  children,
}: {
  label: string;
  look?: string | false;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={look || undefined} role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}

/** The line under a player's name. */
export function Standing({ seat, shared, box, own }: Props): ReactNode {
  const { points, resources, cards, knights, roadLength, resigned } = at(shared.players, seat);
  if (resigned) return "Resigned";
  const { pointsToWin, discardLimit } = box.choices;
  const final = shared.ending?.results[seat]?.points;
  const hidden = final === undefined ? (own?.hiddenPoints ?? 0) : 0;
  const [army, road, over] = [
    shared.largestArmy === seat,
    shared.longestRoad === seat,
    resources > discardLimit,
  ];
  return (
    <span className="pioneers-standing">
      <Figure
        look="points"
        label={`${final ?? points} of ${counted(pointsToWin, "point")}${hidden ? `, and ${hidden} hidden` : ""}`}
      >
        <Star /> {final ?? points}
        {hidden !== 0 && <small>{hidden > 0 ? `+${hidden}` : hidden}</small>}
      </Figure>
      <Figure
        look={over && "over"}
        label={counted(resources, "resource card") + (over ? `: over the limit of ${discardLimit}` : "")}
      >
        <ResourceCard resource="hidden" /> {resources}
        {over && "!"}
      </Figure>
      <Figure label={counted(cards, "development card")}>
        <ResourceCard resource="development" /> {cards}
      </Figure>
      <Figure
        look={army && "award"}
        label={`${capitalised(box.names.knight)}: ${knights} played${army ? `. ${box.largestArmy.name}` : ""}`}
      >
        <Swords /> {knights}
      </Figure>
      <Figure
        look={road && "award"}
        label={`${at(box.pieces, box.setUp.road).name}: ${roadLength} in a row${road ? `. ${box.longestRoad.name}` : ""}`}
      >
        <Route /> {roadLength}
      </Figure>
    </span>
  );
}
