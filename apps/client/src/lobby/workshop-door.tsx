import "../table/showcase.css";
import "./workshop-door.css";
import { PencilRuler } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

export function WorkshopDoor(): ReactNode {
  return (
    <section className="board-showcase workshop-door panel" aria-label="Make your own game">
      <pre className="picture" aria-hidden>
        <b>gold-rush</b>: {"{ "}
        <b>game</b>: {"{\n  "}
        <b>points-to-win</b>: <i>12</i>,{"\n  "}
        <b>board</b>: {"{ "}
        <b>radius</b>: <i>4</i>
        {" },\n  "}
        <b>names</b>: {"{ "}
        <b>ore</b>: <q>gold</q>
        {" }\n} }"}
      </pre>
      <div className="words">
        <p className="eyebrow">The workshop</p>
        <h2>Make your own game</h2>
        <p className="quiet">
          Change a rule, draw a map or invent a card. Let the bots try it, and play it with friends a moment
          later.
        </p>
      </div>
      <div className="ways stack">
        <Link className="button" href="/workshop">
          <PencilRuler aria-hidden /> Start designing
        </Link>
      </div>
    </section>
  );
}
