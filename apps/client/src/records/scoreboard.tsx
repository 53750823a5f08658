import type { Finisher } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { ordinal, PlayerName, RatingChange } from "./figures.tsx";

export function Scoreboard({ players }: { players: Finisher[] }): ReactNode {
  const headings = Object.keys(players[0]?.figures ?? {});
  const rated = players.some(({ rating }) => rating);
  return (
    <div className="scoreboard" role="region" aria-label="Scoreboard" tabIndex={0}>
      <table className="standings">
        <thead>
          <tr>
            <th>Place</th>
            <th className="who">Player</th>
            <th>Score</th>
            {rated && <th>Rating</th>}
            {headings.map((heading) => (
              <th key={heading} className="extra">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player, index) => (
            <tr
              key={player.seat}
              className={player.side === players[index - 1]?.side ? "teammate" : undefined}
            >
              <td>{ordinal(player.place)}</td>
              <th scope="row" className="who">
                <PlayerName {...player} /> {player.resigned && <span className="ledger-tag">Resigned</span>}
                <small className="quiet extras">
                  {headings.map((heading) => `${heading}:\u00a0${player.figures[heading]}`).join(", ")}
                </small>
              </th>
              <td>{player.score}</td>
              {rated && <td>{player.rating ? <RatingChange {...player.rating} /> : "–"}</td>}
              {headings.map((heading) => (
                <td key={heading} className="extra">
                  {player.figures[heading]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
