import "./desk.css";
import { ArrowLeftRight, ChartColumn, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { OpenOffer } from "../trade/open-offer.tsx";
import { NO_TERMS } from "../trade/terms.ts";
import { Tray } from "../trade/tray.tsx";
import type { Turn } from "../use-turn.ts";
import { Discard } from "./discard.tsx";
import { Goals } from "./goals.tsx";
import { NextButton } from "./next-button.tsx";
import { Question } from "./question.tsx";

interface Props {
  turn: Turn;
  onResults: () => void;
}

/** The one place where the viewer acts, other than the island. It shows whatever is asked of them now. */
export function Desk({ turn, onResults }: Props): ReactNode {
  const { box, shared, viewer, legal, intent, send } = turn;
  const [switched, setSwitched] = useState<boolean>();
  const autoPass = switched ?? viewer?.own.autoPass ?? false;

  const takeBack = legal.takeBack && (
    <button className="minor" onClick={() => send({ type: "takeBack" })}>
      <Undo2 aria-hidden /> Take back
    </button>
  );

  function content(): ReactNode {
    if (shared.ending) {
      return (
        <button data-home="rest" onClick={onResults}>
          <ChartColumn aria-hidden /> Results
        </button>
      );
    }
    if (viewer && legal.discard > 0) return <Discard turn={turn} hand={viewer.own.hand} />;
    if (legal.prompt) {
      return (
        <Question key={shared.latest.number} turn={turn} prompt={legal.prompt}>
          {takeBack}
        </Question>
      );
    }
    if (viewer && intent?.kind === "trade") return <Tray turn={turn} own={viewer.own} terms={intent.terms} />;
    if (shared.offer) return <OpenOffer turn={turn} offer={shared.offer} />;
    if (!viewer) return null;

    const special = legal.end && shared.step.kind === "special";
    return (
      <div className="pioneers-actions">
        {box.specialBuilding && legal.end && (
          <label title="Skip your special building phases, from when this turn or phase ends">
            <input
              type="checkbox"
              checked={autoPass}
              onChange={({ target }) => setSwitched(target.checked)}
            />
            Pass automatically
          </label>
        )}
        {takeBack}
        {!special && (
          <button
            className="minor"
            disabled={!legal.exchange && !legal.offer}
            onClick={() => turn.intend({ kind: "trade", terms: NO_TERMS })}
          >
            <ArrowLeftRight aria-hidden /> Trade
          </button>
        )}
        <NextButton turn={turn} autoPass={autoPass} />
      </div>
    );
  }

  return (
    <div className="pioneers-desk">
      <Goals turn={turn} />
      {content()}
    </div>
  );
}
