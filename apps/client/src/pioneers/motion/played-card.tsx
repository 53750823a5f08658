import "./motion.css";
import { at } from "@wardroom/games/pioneers";
import { type ReactNode, useState } from "react";
import { CardStory } from "../panels/card-story.tsx";
import { PlayerName } from "../panels/player-name.tsx";
import type { Turn } from "../use-turn.ts";
import type { Played } from "./news.ts";

/** It goes by itself, or at a tap. */
export function PlayedCard({ turn, played }: { turn: Turn; played: Played }): ReactNode {
  const [waved, setWaved] = useState(false);
  return (
    <aside className="pioneers-played" aria-label="Played card" hidden={waved} onClick={() => setWaved(true)}>
      <p>
        <PlayerName seat={played.seat} names={turn.names} /> plays
      </p>
      <CardStory card={at(turn.box.cards, played.card)} />
    </aside>
  );
}
