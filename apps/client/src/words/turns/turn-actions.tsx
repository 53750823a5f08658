import { counted } from "@wardroom/games";
import type { Kit, WordsAction } from "@wardroom/games/words";
import { type ReactNode, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { useRoving } from "../../table/use-roving.ts";
import { TileFace, tileName } from "../desk/tile-face.tsx";
import { Confirmed } from "../confirmed.tsx";
import type { Sitting } from "../sitting.ts";

interface ExchangeProps {
  kit: Kit;
  rack: string;
  play: (action: WordsAction) => Promise<void>;
  onClose: () => void;
}

function ExchangeDialog({ kit, rack, play, onClose }: ExchangeProps): ReactNode {
  const [chosen, setChosen] = useState<number[]>([]);
  const { run, busy, refusal } = useAttempt();
  const list = useRoving<HTMLDivElement>();
  const tiles = chosen.map((place) => rack.charAt(place)).join("");
  const toggle = (place: number): void =>
    setChosen(chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place]);
  return (
    <Dialog title="Exchange tiles" onClose={onClose}>
      <p className="quiet">Choose the tiles to put back. It takes your turn.</p>
      <div ref={list} className="words-choice">
        {[...rack].map((tile, place) => (
          <button
            key={place}
            aria-label={tileName(tile)}
            aria-pressed={chosen.includes(place)}
            onClick={() => toggle(place)}
          >
            <TileFace kit={kit} tile={tile} />
          </button>
        ))}
      </div>
      <Refusal text={refusal} />
      <button
        className="primary"
        disabled={busy || tiles === ""}
        onClick={() => run(() => play({ type: "exchange", tiles }).then(onClose))}
      >
        Exchange {counted(tiles.length, "tile")}
      </button>
    </Dialog>
  );
}

export function TurnActions({ box, shared: { step }, viewer, blocked, play }: Sitting): ReactNode {
  const [exchanging, setExchanging] = useState(false);
  const { run, busy, refusal } = useAttempt();
  if (!viewer || step.kind === "over") return null;
  const { legal, rack } = viewer.own;
  const barred = blocked !== undefined || busy;
  const price = box.options.challenges === "turn" ? "you lose your turn" : "its player gains points";
  return (
    <>
      {legal.challenge && (
        <Confirmed
          label="Challenge"
          disabled={barred}
          question="Challenge the last play?"
          act={() => play({ type: "challenge" })}
        >
          If one of its words is not in the list, it comes off the board. If all are, {price}.
        </Confirmed>
      )}
      {step.kind === "finalPlay" ? (
        <button
          className="primary"
          disabled={barred || !legal.pass}
          onClick={() => run(() => play({ type: "pass" }))}
        >
          Accept
        </button>
      ) : (
        <>
          <button disabled={barred || !legal.exchange} onClick={() => setExchanging(true)}>
            Exchange
          </button>
          <Confirmed
            label="Pass"
            disabled={barred || !legal.pass}
            question="Pass your turn?"
            act={() => play({ type: "pass" })}
          >
            You keep your tiles and score nothing.
          </Confirmed>
        </>
      )}
      <Refusal text={refusal} />
      {exchanging && legal.exchange && (
        <ExchangeDialog kit={box.kit} rack={rack} play={play} onClose={() => setExchanging(false)} />
      )}
    </>
  );
}
