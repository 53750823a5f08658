import "./records.css";
import type { FinishedGame, Page, Profile, Rating } from "@wardroom/rooms/protocol";
import { ScrollText, UserRoundX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Game } from "../game.ts";
import { GAMES } from "../games.ts";
import { Masthead } from "../shell/masthead.tsx";
import { useSession } from "../shell/session.ts";
import { LEADERBOARDS_PATH } from "./address.ts";
import { counted, ordinal, RatingFigure } from "./figures.tsx";
import { GameRow } from "./game-row.tsx";
import { Blank, Failed, Ledger, Loading } from "./ledger.tsx";
import { useAnswer } from "./use-answer.ts";
import { useQuery } from "./use-query.ts";

const SINCE = new Intl.DateTimeFormat(undefined, { month: "short", year: "numeric" });

function RatingCard({ game, rating }: { game: Game; rating: Rating | undefined }): ReactNode {
  return (
    <li>
      <Link className="panel rating-card" href={`${LEADERBOARDS_PATH}/${game.name}`}>
        <span className="eyebrow">{game.title}</span>
        {rating && <span className="rank">{ordinal(rating.rank)}</span>}
        {rating ? <RatingFigure {...rating} /> : <b className="rating-figure quiet">–</b>}
        <small className="quiet">
          {rating ? `${counted(rating.games, "game")}, ${rating.wins} won` : "No rated games"}
        </small>
      </Link>
    </li>
  );
}

function Games({ userId }: { userId: string }): ReactNode {
  const own = useSession().user.id === userId;
  const query = useQuery();
  const answer = useAnswer<Page<FinishedGame>>(`/players/${userId}/games?${query.text}`);
  const blank = (
    <Blank icon={<ScrollText aria-hidden />} title="No finished games yet">
      <p>Each game is entered here when it ends, with its scores and its replay.</p>
      {own && (
        <Link className="button primary" href="/">
          Find a game
        </Link>
      )}
    </Blank>
  );
  return (
    <section className="stack" aria-labelledby="finished-games">
      <h2 id="finished-games">Finished games</h2>
      <div className="ledger-tabs" role="group" aria-label="Game">
        {[{ name: "", title: "All" }, ...GAMES].map(({ name, title }) => (
          <button
            key={name}
            aria-pressed={query.get("game") === name}
            onClick={() => query.set("game", name)}
          >
            {title}
          </button>
        ))}
      </div>
      <Ledger answer={answer} query={query} blank={blank}>
        {(games) => (
          <ul>
            {games.map((finished) => (
              <GameRow key={finished.id} finished={finished} userId={userId} />
            ))}
          </ul>
        )}
      </Ledger>
    </section>
  );
}

function Player({ user, guest, sinceMs, ratings }: Profile): ReactNode {
  return (
    <div className="profile">
      <div className="stack">
        <header>
          <span className="monogram" aria-hidden>
            {Array.from(user.name)[0]}
          </span>
          <h1>
            <bdi>{user.name}</bdi>
          </h1>
          <p className="quiet">
            {guest ? "A guest" : "A member"}, aboard since {SINCE.format(sinceMs)}
          </p>
        </header>
        {guest ? (
          <p className="quiet">Only members are rated. A guest who registers keeps their finished games.</p>
        ) : (
          <ul className="rating-cards" aria-label="Ratings">
            {GAMES.map((game) => (
              <RatingCard
                key={game.name}
                game={game}
                rating={ratings.find((each) => each.game === game.name)}
              />
            ))}
          </ul>
        )}
      </div>
      <Games userId={user.id} />
    </div>
  );
}

export function ProfilePage({ id }: { id: string }): ReactNode {
  const { value, failure, reload } = useAnswer<Profile>(`/players/${encodeURIComponent(id)}`);
  return (
    <main className="page">
      <Masthead />
      {value ? (
        <Player {...value} />
      ) : (
        <div className="panel">
          {!failure && <Loading />}
          {failure?.missing === false && <Failed reason={failure.reason} onRetry={reload} />}
          {failure?.missing && (
            <Blank icon={<UserRoundX aria-hidden />} title="No such player">
              <p>{failure.reason}</p>
              <Link className="button" href={LEADERBOARDS_PATH}>
                See the leaderboards
              </Link>
            </Blank>
          )}
        </div>
      )}
    </main>
  );
}
