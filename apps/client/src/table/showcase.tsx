import "./showcase.css";
import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useNewRoom } from "../lobby/new-room.ts";
import { Refusal } from "../shell/refusal.tsx";
import type { Cover } from "./board-game.ts";

export function Showcase({ cover }: { cover: Cover }): ReactNode {
  const { name, title, players, pitch, Picture, MoreWays, defaultSetup } = cover;
  const { open, busy, refusal } = useNewRoom();
  const request = { game: name, ...defaultSetup };
  return (
    <section className="board-showcase panel" aria-label={title}>
      <div className="picture">
        <Picture />
      </div>
      <div className="words">
        <p className="eyebrow">{players}</p>
        <h2>{title}</h2>
        <p className="quiet">{pitch}</p>
        {MoreWays && <MoreWays />}
        <Refusal text={refusal} />
      </div>
      <div className="ways stack">
        <button className="primary" disabled={busy} onClick={() => open(request, { seat: 0 })}>
          <Plus aria-hidden /> Set up a table
        </button>
        <button disabled={busy} onClick={() => open(request, { seat: 0, start: true })}>
          <Bot aria-hidden /> Play a bot
        </button>
      </div>
    </section>
  );
}
