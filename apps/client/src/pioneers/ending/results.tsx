import "./results.css";
import { counted, listed } from "@wardroom/games";
import { at, type Ending, type PioneersBox, RESOURCES, type Result, sizeOf } from "@wardroom/games/pioneers";
import { Crown, Route, Star, Swords, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { PieceIcon, ResourceIcon } from "../art/index.ts";
import { PlayerName } from "../panels/player-name.tsx";
import type { Turn } from "../use-turn.ts";
import { DiceChart } from "./dice-chart.tsx";

function Sources({ box, seat, result }: { box: PioneersBox; seat: number; result: Result }): ReactNode {
  const sources: [name: string, icon: ReactNode, points: number][] = [
    ...box.pieces.map(({ name, look }, piece): [string, ReactNode, number] => [
      name,
      <PieceIcon look={look} seat={seat} />,
      at(result.piecePoints, piece),
    ]),
    [box.longestRoad.name, <Route aria-hidden />, result.longestRoad],
    [box.largestArmy.name, <Swords aria-hidden />, result.largestArmy],
    ["Hidden points", <Star aria-hidden />, result.hiddenPoints],
  ];
  return (
    <ul className="sources">
      {sources.map(
        ([name, icon, points], index) =>
          points !== 0 && (
            <li key={index}>
              {icon} <span className="clipped">{name}</span> <b>{points}</b>
            </li>
          ),
      )}
    </ul>
  );
}

export function Results({
  turn: { box, names },
  ending,
  onClose,
}: {
  turn: Turn;
  ending: Ending;
  onClose: () => void;
}): ReactNode {
  const { by, winners, results, rolls } = ending;
  const ranked = results
    .map((result, seat) => ({ result, seat, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.result.points - a.result.points);
  const who = listed(winners.map((seat) => at(names, seat)));
  const why = {
    points: `The first to ${counted(box.choices.pointsToWin, "point")}.`,
    idle: `Nobody built or bought for ${counted(box.idleRounds, "round")}, so the most points win.`,
    resignation: "Everyone else resigned.",
  };

  return (
    <section className="pioneers-results panel" aria-label="Results">
      <header>
        <div>
          <h2>{winners.length === 0 ? "A draw" : `${who} ${winners.length > 1 ? "win" : "wins"}`}</h2>
          <p className="quiet">{why[by]}</p>
        </div>
        <IconButton label="See the board" onClick={onClose}>
          <X />
        </IconButton>
      </header>
      <div className="pages" tabIndex={0} data-home="cover">
        <section className="points">
          <h3 className="eyebrow">Points</h3>
          <ol>
            {ranked.map(({ result, seat, won }) => (
              <li key={seat} className={won ? "won" : undefined}>
                <strong>{result.points}</strong>
                <p>
                  <PlayerName seat={seat} names={names} /> {won && <Crown role="img" aria-label="Winner" />}
                </p>
                <Sources box={box} seat={seat} result={result} />
              </li>
            ))}
          </ol>
        </section>
        <section>
          <h3 className="eyebrow">The dice</h3>
          <DiceChart dice={box.dice} rolls={rolls} />
        </section>
        <section>
          <h3 className="eyebrow">Collected from the island</h3>
          <table aria-label="Collected">
            <thead>
              <tr>
                <td />
                {RESOURCES.map((resource) => (
                  <th key={resource} aria-label={box.names[resource]} title={box.names[resource]}>
                    <ResourceIcon resource={resource} />
                  </th>
                ))}
                <th>All</th>
              </tr>
            </thead>
            <tbody>
              {ranked.map(({ result: { collected }, seat }) => (
                <tr key={seat}>
                  <th scope="row">
                    <PlayerName seat={seat} names={names} />
                  </th>
                  {RESOURCES.map((resource) => (
                    <td key={resource}>{collected[resource]}</td>
                  ))}
                  <td>{sizeOf(collected)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </div>
    </section>
  );
}
