import "./feed.css";
import { shipOf } from "@wardroom/physics";
import { type ReactNode, useEffect, useState } from "react";
import { Emblem } from "../emblem.tsx";
import type { MatchLink } from "../net/match-link.ts";
import type { NewsListener } from "../net/news.ts";
import { type FeedLine, lossLine, pickupLine } from "./feed-lines.ts";

const MOST_LINES = 4;
const SHOWN_MS = 8000;

/** The latest losses, and the pickups that the player's ship has taken. */
export function Feed({ link }: { link: MatchLink }): ReactNode {
  const [lines, setLines] = useState<(FeedLine & { id: number })[]>([]);

  useEffect(() => {
    let told = 0;
    function tell(line: FeedLine): void {
      const id = told++;
      setLines((lines) => [...lines, { ...line, id }].slice(-MOST_LINES));
      setTimeout(() => setLines((lines) => lines.filter((line) => line.id !== id)), SHOWN_MS);
    }
    const listener: NewsListener = {
      onLoss: (ship) => tell(lossLine(link.room.state, link.setup, ship)),
      onPickup(pickup, ship) {
        if (link.seat !== undefined && shipOf(link.seat) === ship) tell(pickupLine(pickup, ship));
      },
    };
    link.news.listeners.add(listener);
    return () => void link.news.listeners.delete(listener);
  }, [link]);

  return (
    <ol className="kill-feed" aria-label="Feed" aria-live="polite">
      {lines.map(({ id, ship, text }) => (
        <li key={id} className="glass">
          <Emblem ship={ship} /> <bdi>{text}</bdi>
        </li>
      ))}
    </ol>
  );
}
