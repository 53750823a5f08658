import { type FinishedGame, type Finisher, UNRATED } from "@wardroom/rooms/protocol";
import { ListOrdered, Lock, Play } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { gameNamed } from "../games.ts";
import { roomPath } from "../room/address.ts";
import { Dialog } from "../shell/dialog.tsx";
import { ordinal, PlayerName, RatingChange } from "./figures.tsx";
import { Scoreboard } from "./scoreboard.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function verdictOn(own: Finisher[], players: Finisher[]): { word: string; tone: string } {
  const [best] = own;
  if (!best || own.length === players.length) return { word: "Played", tone: "" };
  if (best.won) return { word: "Won", tone: "won" };
  if (best.place === 1) return { word: "Draw", tone: "" };
  const duel = new Set(players.map(({ side }) => side)).size === 2;
  return { word: duel ? "Lost" : ordinal(best.place), tone: "lost" };
}

/** Sides, best first. */
function LineUp({ players }: { players: Finisher[] }): ReactNode {
  return players.map((player, index) => (
    <Fragment key={player.seat}>
      {index > 0 && <span className="quiet">{player.side === players[index - 1]?.side ? " & " : " v "}</span>}
      <PlayerName {...player} />
    </Fragment>
  ));
}

export function GameRow({ finished, userId }: { finished: FinishedGame; userId: string }): ReactNode {
  const { players, unrated, replay, endedAtMs } = finished;
  const [open, setOpen] = useState(false);
  const { title } = gameNamed(finished.game);
  const own = players.filter((player) => player.userId === userId);
  const rating = own[0]?.rating;
  const { word, tone } = verdictOn(own, players);
  const standing = unrated ? `Unrated, because ${UNRATED[unrated]}.` : "Rated";
  const when = WHEN.format(endedAtMs);

  return (
    <li className={`game-row ${tone}`}>
      <div className="verdict">
        <strong>{word}</strong>
        {rating && <RatingChange {...rating} />}
      </div>
      <div className="story">
        <h3>
          {title} <time dateTime={new Date(endedAtMs).toISOString()}>{when}</time>
        </h3>
        <p>
          <LineUp players={players} />
        </p>
        <p className="quiet">{standing}</p>
      </div>
      <div className="row">
        <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <ListOrdered aria-hidden /> Scores
        </button>
        {typeof replay === "object" && (
          <Link className="button" href={roomPath(replay.roomId)}>
            <Play aria-hidden /> Replay
          </Link>
        )}
        {replay === "private" && (
          <span className="private quiet">
            <Lock aria-hidden /> Private
          </span>
        )}
      </div>
      {open && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
          <p className="quiet">
            {when} · {standing}
          </p>
          <Scoreboard players={players} />
        </Dialog>
      )}
    </li>
  );
}
