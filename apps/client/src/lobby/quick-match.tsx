import "./quick-match.css";
import type { LobbyMessages, Seek } from "@wardroom/rooms/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { alertIfHidden } from "../alerts/alerts.ts";
import { GAMES, titleOf } from "../games.ts";
import { roomPath } from "../room/address.ts";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { useSession } from "../shell/session.ts";
import { useHall } from "./hall.tsx";

function progressOf({ game, waiting, wanted }: Seek): string {
  if (waiting === 1) return `Waiting for someone to play ${titleOf(game)}. Press again to stop.`;
  return `${waiting} of ${wanted} are here. Bots take the other seats in a few seconds.`;
}

export function QuickMatch(): ReactNode {
  const { room, status, seeks } = useHall();
  const { mayCreateRooms } = useSession();
  const { run, busy, refusal } = useAttempt();
  const [, navigate] = useLocation();
  /** The user's other tabs show the wait too, but only the one that asked goes to the match. */
  const asked = useRef(false);

  useEffect(
    () =>
      room?.onMessage<LobbyMessages["matched"]>("matched", (matched) => {
        if (!asked.current) return;
        asked.current = false;
        if ("refusal" in matched) return run(() => Promise.reject(new Error(matched.refusal)));
        navigate(roomPath(matched.id));
        alertIfHidden({ tag: "match", title: "Your match is ready", body: "" }).catch(() => undefined);
      }),
    [room, navigate, run],
  );
  // Nobody would go to a match that was found after this left the screen.
  useEffect(() => () => void (asked.current && api("DELETE", "/lobby/seek").catch(() => undefined)), []);

  function toggle(game: string): void {
    asked.current = seeks.own?.game !== game;
    run(() => (asked.current ? api("PUT", "/lobby/seek", { game }) : api("DELETE", "/lobby/seek")));
  }

  if (!mayCreateRooms) return null;
  return (
    <section className="quick-match rooms" aria-label="Quick match">
      <h2>Quick match</h2>
      <div className="choices">
        {GAMES.map(({ name, title }) => (
          <button
            key={name}
            aria-pressed={seeks.own?.game === name}
            disabled={status !== "open"}
            onClick={() => busy || toggle(name)}
          >
            {title}
            {seeks.waiting[name] && <small>{seeks.waiting[name]} waiting</small>}
          </button>
        ))}
      </div>
      <p className="quiet" role="status">
        {seeks.own ? progressOf(seeks.own) : "Play whoever else is looking for a game."}
      </p>
      <Refusal text={refusal} />
    </section>
  );
}
