import { boardBefore, type Play } from "@wardroom/games/words";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Desk } from "../desk/desk.tsx";
import { TileRow } from "../desk/tile-face.tsx";
import { ReviewTrouble } from "../panel/best-plays.tsx";
import { Panel } from "../panel/panel.tsx";
import { Stepper } from "../panel/stepper.tsx";
import type { Sitting } from "../sitting.ts";
import { useReviews } from "../use-reviews.ts";
import { useWhile } from "../use-while.ts";
import { isTurn, lastTiles } from "./entries.ts";
import { GcgDownload } from "./gcg-download.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { TurnActions } from "./turn-actions.tsx";
import { TurnStudy } from "./turn-study.tsx";

/** A whole game, with others or alone. */
export function TurnsBoard(sitting: Sitting): ReactNode {
  const { box, shared, names, viewer, blocked, lookingBack, play, ask } = sitting;
  const { entries, step } = shared;
  const over = step.kind === "over";
  const moment = `${viewer?.seat} ${entries.length} ${viewer?.own.rack} ${lookingBack}`;
  const [hinted, setHinted] = useWhile<Play>(moment);
  const [study, setStudy] = useWhile<{ index: number; play?: Play }>(moment);

  const holdings = lookingBack ? [] : over ? shared.holdings : (viewer?.own.holdings ?? []);
  const turns = entries.flatMap((entry, index) =>
    isTurn(entry) && holdings[index] ? { index, print: JSON.stringify([entry, holdings[index]]) } : [],
  );
  const reviews = useReviews(ask, turns);
  const studied = study && entries[study.index];
  const review = study && reviews.of(study.index);
  const shown = study ? (study.play ?? review?.best[0]) : hinted;
  const stepTo = (place: number): void => setStudy(turns[place] && { index: turns[place].index });

  const sheet =
    study && studied ? (
      <>
        <Stepper
          thing="Turn"
          foremost
          place={turns.findIndex(({ index }) => index === study.index)}
          count={turns.length}
          onStep={stepTo}
        />
        <TurnStudy
          name={names[studied.seat] ?? ""}
          entry={studied}
          review={review}
          shown={shown}
          onShow={(play) => setStudy({ ...study, play })}
        />
      </>
    ) : (
      <ScoreSheet
        sitting={sitting}
        reviews={turns.length > 0 ? reviews : undefined}
        onStudy={(index) => setStudy({ index })}
      />
    );

  function actionsNow(): ReactNode {
    if (study)
      return (
        <button className="primary" onClick={() => setStudy(undefined)}>
          {over ? "Back to the sheet" : "Back to the game"}
        </button>
      );
    if (!over) return <TurnActions {...sitting} />;
    return (
      <>
        {names.length === 2 && <GcgDownload {...sitting} />}
        {turns.length > 0 && (
          <button onClick={() => stepTo(0)}>
            <Search aria-hidden /> Review
          </button>
        )}
      </>
    );
  }

  return (
    <Desk
      kit={box.kit}
      board={study ? boardBefore(shared, study.index) : shared.board}
      rack={study || over || step.kind === "finalPlay" ? undefined : viewer?.own.rack}
      rackKey={`${viewer?.seat} ${lookingBack}`}
      last={lastTiles(entries.slice(0, study?.index))}
      shown={shown}
      blocked={blocked ?? (viewer?.own.legal.play ? undefined : "It is not your turn.")}
      onPlay={(tiles) => play({ type: "play", tiles })}
      actions={actionsNow()}
      instead={study && <TileRow kit={box.kit} tiles={holdings[study.index]?.rack ?? ""} />}
      aside={
        <Panel sitting={sitting} moment={moment} title="Scores" hinted={hinted} onHint={setHinted}>
          <ReviewTrouble reviews={reviews} />
          {sheet}
        </Panel>
      }
    />
  );
}
