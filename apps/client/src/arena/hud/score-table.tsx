import type { Score } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { useSession } from "../../shell/session.ts";
import { Emblem, inLivery } from "../emblem.tsx";
import { liveryOf, STATION_NAMES } from "../liveries.ts";
import { fateOf } from "./fate.ts";
import { accuracyOf, type Standing } from "./standings.ts";

const COLUMNS: Readonly<Record<string, (score: Score) => ReactNode>> = {
  Accuracy: accuracyOf,
  Damage: ({ damage }) => damage,
  Kills: ({ kills }) => kills,
  "Missiles downed": ({ missilesDowned }) => missilesDowned,
  Pickups: ({ pickups }) => pickups,
};
const HEADINGS = Object.keys(COLUMNS);

function PlayerRow({ score }: { score: Score }): ReactNode {
  const { user } = useSession();
  return (
    <tr aria-current={score.userId === user.id || undefined}>
      <th scope="row" className="clipped">
        <bdi>{score.name}</bdi>{" "}
        <small>{score.stations.map((station) => STATION_NAMES[station]).join(", ")}</small>
      </th>
      {Object.entries(COLUMNS).map(([heading, figureOf]) => (
        <td key={heading}>{figureOf(score)}</td>
      ))}
    </tr>
  );
}

export function ScoreTable({ standings }: { standings: Standing[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {["Player", ...HEADINGS].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      {standings.map(({ ship, crew, ...loss }) => (
        <tbody key={ship} style={inLivery(ship)}>
          <tr>
            <th scope="rowgroup" colSpan={HEADINGS.length + 1}>
              <Emblem ship={ship} /> <b>{liveryOf(ship).name}</b>{" "}
              <span className="quiet">{fateOf(loss)}</span>
            </th>
          </tr>
          {crew.map((score, index) => (
            <PlayerRow key={index} score={score} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
