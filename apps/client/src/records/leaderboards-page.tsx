import "./records.css";
import type { Leaderboard } from "@wardroom/rooms/protocol";
import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import type { Game } from "../game.ts";
import { GAMES } from "../games.ts";
import { Masthead } from "../shell/masthead.tsx";
import { useSession } from "../shell/session.ts";
import { LEADERBOARDS_PATH, profilePath } from "./address.ts";
import { counted, ordinal, PlayerName, RatingFigure } from "./figures.tsx";
import { Blank, Ledger } from "./ledger.tsx";
import { useAnswer } from "./use-answer.ts";
import { useQuery } from "./use-query.ts";

function Standings({ rows }: { rows: Leaderboard["items"] }): ReactNode {
  const viewerId = useSession().user.id;
  return (
    <table className="standings">
      <thead>
        <tr>
          <th>Rank</th>
          <th className="who">Player</th>
          <th>Rating</th>
          <th>Games</th>
          <th>Won</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ user, ...rating }) => (
          <tr key={user.id} aria-current={user.id === viewerId || undefined}>
            <td>
              <span className="medal" data-rank={rating.rank}>
                {rating.rank}
              </span>
            </td>
            <th scope="row" className="who">
              <PlayerName userId={user.id} name={user.name} />{" "}
              {user.id === viewerId && <span className="ledger-tag brass">You</span>}
            </th>
            <td>
              <RatingFigure {...rating} />
            </td>
            <td>{rating.games}</td>
            <td>{Math.round((100 * rating.wins) / rating.games)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Board({ game }: { game: Game }): ReactNode {
  const { user, role } = useSession();
  const query = useQuery();
  const answer = useAnswer<Leaderboard>(`/leaderboards/${game.name}?${query.text}`);
  const own = answer.value?.own;
  const blank = (
    <Blank icon={<Trophy aria-hidden />} title="The top place is free">
      <p>Nobody has finished a rated game of {game.title} yet.</p>
      <Link className="button primary" href="/">
        Start a game
      </Link>
    </Blank>
  );
  return (
    <div className="leaderboard">
      <Ledger answer={answer} query={query} blank={blank}>
        {(rows) => <Standings rows={rows} />}
      </Ledger>
      {own && (
        <Link className="panel rating-card" href={profilePath(user.id)}>
          <span className="eyebrow">Your rating</span>
          <span className="rank">{ordinal(own.rank)}</span>
          <RatingFigure {...own} />
          <small className="quiet">
            {counted(own.games, "game")}, {own.wins} won
          </small>
        </Link>
      )}
      <section className="stack quiet">
        <h2>What counts</h2>
        <p>
          Games between members under the standard rules, with no bots, hints, rollbacks or shared devices.
        </p>
        <p>Everyone starts at 1000. A rating has a question mark until its tenth game.</p>
        {role === "guest" && <p>You are a guest. Register from your account to be rated.</p>}
      </section>
    </div>
  );
}

export function LeaderboardsPage({ game: name }: { game?: string }): ReactNode {
  const game = name === undefined ? GAMES[0] : GAMES.find((each) => each.name === name);
  if (!game) return <Redirect href={LEADERBOARDS_PATH} replace />;
  return (
    <main className="page">
      <Masthead />
      <h1>Leaderboards</h1>
      <nav className="ledger-tabs" aria-label="Games">
        {GAMES.map((each) => (
          <Link
            key={each.name}
            href={`${LEADERBOARDS_PATH}/${each.name}`}
            aria-current={each === game && "page"}
          >
            {each.title}
          </Link>
        ))}
      </nav>
      <Board key={game.name} game={game} />
    </main>
  );
}
