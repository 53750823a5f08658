import "./board.css";
import { type Card, isJack, type SequenceOwn, sideOfSeat } from "@wardroom/games/sequence";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Bubble } from "./bubble.tsx";
import { targetsOf } from "./click.ts";
import { Felt } from "./felt.tsx";
import type { Hints } from "./scene/marks.ts";
import { Position } from "./position.tsx";
import { Squares } from "./squares.tsx";
import { Tray } from "./tray.tsx";
import { type SequenceBoardProps, type Turn, useTurn } from "./use-turn.ts";

/** A wild jack would light the whole board, so jacks' squares glow only when no other card can be played. */
function openSquares({ plays }: SequenceOwn): number[] {
  const plain = plays.filter(({ card }) => !isJack(card));
  return [...new Set((plain.length > 0 ? plain : plays).flatMap(({ squares }) => squares))];
}

function hintsFor(
  { shared, viewer }: SequenceBoardProps,
  turn: Turn,
  card: Card | undefined,
): Hints | undefined {
  if (!viewer || shared.ending) return undefined;
  return {
    side: sideOfSeat(viewer.seat, shared),
    open: turn.live ? openSquares(viewer.own) : [],
    targets: card ? targetsOf(shared, viewer.seat, card) : [],
    pending: turn.pending?.square,
  };
}

export function Board(props: SequenceBoardProps): ReactNode {
  const { shared, viewer } = props;
  const turn = useTurn(props);
  const { notice, pending } = turn;
  const [hover, setHover] = useState<{ seat: number | undefined; place: number | undefined }>();
  const hovered =
    hover?.place !== undefined && hover.seat === viewer?.seat ? viewer?.own.hand[hover.place] : undefined;

  return (
    <div className="sequence" onKeyDown={({ key }) => key === "Escape" && turn.cancel()}>
      <div className="sequence-layout">
        <Felt shared={shared} hints={hintsFor(props, turn, hovered ?? turn.chosen)}>
          <Squares shared={shared} turn={turn} />
          {notice?.square !== undefined && (
            <Bubble square={notice.square}>
              <p role="alert">{notice.text}</p>
            </Bubble>
          )}
          {pending?.stage === "confirm" && (
            <Bubble key={pending.square} square={pending.square}>
              <p role="alert">
                {pending.question}
                <span className="spoken"> Press the square again to agree.</span>
              </p>
              <button
                type="button"
                className="primary"
                onClick={() => turn.clickSquare(pending.square, false)}
              >
                Play
              </button>
              <button type="button" className="icon" aria-label="Cancel" onClick={turn.cancel}>
                <X />
              </button>
            </Bubble>
          )}
        </Felt>
        <Tray
          shared={shared}
          viewer={viewer}
          turn={turn}
          onHover={(place) => setHover({ seat: viewer?.seat, place })}
        />
      </div>
      <Position shared={shared} viewer={viewer} />
    </div>
  );
}
