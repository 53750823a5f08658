import { boardBeforeRound, type Play } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { Desk } from "../desk/desk.tsx";
import { TileRow } from "../desk/tile-face.tsx";
import { BestPlays, ReviewTrouble } from "../panel/best-plays.tsx";
import { Panel } from "../panel/panel.tsx";
import { Stepper } from "../panel/stepper.tsx";
import type { Sitting } from "../sitting.ts";
import { useReviews } from "../use-reviews.ts";
import { useWhile } from "../use-while.ts";
import { Countdown } from "./countdown.tsx";
import { RoundActions } from "./round-actions.tsx";
import { Results, Standings } from "./standings.tsx";

/** Speed rounds, or the one round of a puzzle: everyone has the same rack. */
export function RoundsBoard(sitting: Sitting): ReactNode {
  const { box, shared, viewer, blocked, paused, lookingBack, clock, play, ask } = sitting;
  const { kit, options } = box;
  const { step, rounds } = shared;
  const timed = options.mode === "speed";
  const open = step.kind === "round" ? step : undefined;
  const moment = `${viewer?.seat} ${rounds.length} ${step.kind} ${lookingBack}`;
  const [hinted, setHinted] = useWhile<Play>(moment);
  const [study, setStudy] = useWhile<{ index: number; play?: Play }>(moment);

  const index = study?.index ?? rounds.length - 1;
  const closed = open ? undefined : rounds[index];
  const reviews = useReviews(ask, closed ? [{ index, print: closed.rack }] : []);
  const review = reviews.of(index);
  const best = review?.best[0];
  const onShow = (play: Play): void => setStudy({ index, play });
  const shown = closed ? study?.play : (viewer?.own.answer ?? hinted);
  // A round's results start from the board that it left, and go back to the one it began with to show a play.
  const board = closed ? boardBeforeRound(shared, shown ? index : index + 1) : shared.board;
  const hidden = open && timed && paused;
  const answering = viewer?.own.legal.play && !hidden;

  return (
    <Desk
      kit={kit}
      board={board}
      rack={answering ? open?.rack : undefined}
      rackKey={moment}
      last={(closed ?? rounds.at(-1))?.laid?.tiles}
      shown={shown}
      blocked={blocked}
      onPlay={(tiles) => play({ type: "play", tiles })}
      caption={best && `The best possible: ${best.word.toUpperCase()} at ${best.at}, for ${best.score}.`}
      actions={<RoundActions {...sitting} />}
      instead={
        hidden ? (
          <p className="quiet">The rack is hidden during the pause.</p>
        ) : (
          <TileRow kit={kit} tiles={open?.rack ?? closed?.rack ?? ""} />
        )
      }
      aside={
        <>
          {open && timed && !lookingBack && (
            <Countdown
              clock={clock}
              sinceMs={open.sinceMs}
              round={`Round ${rounds.length + 1} of ${options.rounds}`}
            />
          )}
          <Panel
            sitting={sitting}
            moment={moment}
            title={closed ? "Results" : "Scores"}
            hinted={hinted}
            onHint={setHinted}
          >
            {(!closed || (timed && step.kind === "over")) && <Standings {...sitting} />}
            {closed && (
              <>
                {timed && (
                  <Stepper
                    thing="Round"
                    place={index}
                    count={rounds.length}
                    onStep={(index) => setStudy({ index })}
                  />
                )}
                <Results sitting={sitting} round={closed} review={review} shown={shown} onShow={onShow} />
                <ReviewTrouble reviews={reviews} />
                <BestPlays review={review} chosen={shown} onChoose={onShow} />
              </>
            )}
          </Panel>
        </>
      }
    />
  );
}
