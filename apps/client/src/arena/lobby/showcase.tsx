import "./showcase.css";
import { seatOf, type Station } from "@wardroom/physics";
import { Crosshair, GraduationCap, Navigation, Plus, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNewRoom } from "../../lobby/new-room.ts";
import { later } from "../../shell/later.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { PRACTICE_ROOM } from "../practice/range.ts";
import { Poster } from "./poster.tsx";

// It reads the standard arenas from their design, and the lobby loads without a compiler.
const NewArena = later(async () => (await import("./new-arena.tsx")).NewArena);

export function Showcase(): ReactNode {
  const { open, busy, refusal } = useNewRoom();
  const [creating, setCreating] = useState(false);
  const playNow = (station: Station): void =>
    open({ game: "arena" }, { seat: seatOf(0, station), start: true });
  const playWithFriend = (): void =>
    open({ game: "arena", options: { startWhenCrewed: true } }, { seat: seatOf(0, "pilot") });
  const practise = (): void => open(PRACTICE_ROOM, { seat: seatOf(0, "pilot"), start: true });

  return (
    <section className="showcase panel">
      <Poster />
      <div className="pitch stack">
        <p className="eyebrow">The arena · 1 to 12 players</p>
        <h1>One ship. One crew. No&nbsp;gravity.</h1>
        <p className="quiet">
          The pilot flies, the gunners shoot, and the last ship wins. Bots take any seat that you leave empty.
        </p>
        <div className="ways">
          <button className="primary" disabled={busy} onClick={() => playNow("pilot")}>
            <Navigation aria-hidden /> Play now as pilot
          </button>
          <button className="primary" disabled={busy} onClick={() => playNow("upper")}>
            <Crosshair aria-hidden /> Play now as gunner
          </button>
          <button disabled={busy} onClick={playWithFriend}>
            <UsersRound aria-hidden /> Play with a friend
          </button>
          <button disabled={busy} onClick={() => setCreating(true)}>
            <Plus aria-hidden /> Create a room
          </button>
          <button className="practice" disabled={busy} onClick={practise}>
            <GraduationCap aria-hidden /> Learn on the practice range
          </button>
        </div>
        <Refusal text={refusal} />
      </div>
      {creating && <NewArena onClose={() => setCreating(false)} />}
    </section>
  );
}
