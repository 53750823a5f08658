import "./board.css";
import "./sideways.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { Results } from "./ending/results.tsx";
import { type IslandHandle, IslandView } from "./island/island-view.tsx";
import { Dice } from "./motion/dice.tsx";
import { Flights } from "./motion/flights.tsx";
import { PlayedCard } from "./motion/played-card.tsx";
import { useNews } from "./motion/use-news.ts";
import { useNotices } from "./notice.tsx";
import { Bank } from "./panels/bank.tsx";
import { Desk } from "./panels/desk.tsx";
import { OwnCards } from "./panels/own-cards.tsx";
import { Shop } from "./panels/shop.tsx";
import { actionFor, targetsOf } from "./targets.ts";
import { type PioneersBoardProps, useTurn } from "./use-turn.ts";

export function Board(props: PioneersBoardProps): ReactNode {
  const { notice, say, mark } = useNotices();
  const turn = useTurn(props, say);
  const { box, shared, viewer, legal, intent, blocked } = turn;
  const news = useNews(shared, !props.lookingBack);
  const island = useRef<IslandHandle>(null);
  const [resultsClosed, setResultsClosed] = useState(false);

  const seat = viewer?.seat;
  const piece = intent?.kind === "build" ? intent.piece : undefined;
  const targets = useMemo(
    () => (seat === undefined ? [] : targetsOf(box, legal, seat, piece)),
    [box, legal, seat, piece],
  );

  function miss(): void {
    if (piece !== undefined) turn.intend(undefined);
    else if (blocked !== undefined) say(blocked);
    else if (legal.roll) say("Roll the dice first.");
    else if (targets.length > 0) say("Choose a place that glows.");
  }

  return (
    <div
      className="pioneers"
      aria-busy={turn.busy}
      onPointerDownCapture={mark}
      onClickCapture={mark}
      onKeyDown={({ key }) => key === "Escape" && turn.intend(undefined)}
    >
      <div className="pioneers-scene">
        <IslandView
          ref={island}
          box={box}
          shared={shared}
          names={props.names}
          lookingBack={props.lookingBack}
          targets={targets}
          asked={legal.prompt !== null || piece !== undefined || shared.step.kind === "setUp"}
          paying={news.paying}
          onPick={(target) => turn.send(actionFor(target, legal))}
          onMiss={miss}
        />
        {shared.roll && <Dice roll={shared.roll} sides={box.dice.sides} tumbling={news.rolling} />}
      </div>
      <Bank turn={turn} />
      <Shop turn={turn} />
      {viewer && <OwnCards key={`cards of ${seat}`} turn={turn} own={viewer.own} />}
      <Desk key={`desk of ${seat}`} turn={turn} onResults={() => setResultsClosed(false)} />
      {news.played && <PlayedCard key={news.played.key} turn={turn} played={news.played} />}
      {shared.ending && !resultsClosed && (
        <Results turn={turn} ending={shared.ending} onClose={() => setResultsClosed(true)} />
      )}
      {news.deliveries.map((delivery) => (
        <Flights key={delivery.key} delivery={delivery} viewer={seat} island={island} />
      ))}
      {notice}
    </div>
  );
}
