import type { Setup } from "@wardroom/games";
import { type Card, handSizeFor, type SequenceOptions, sequencesToWin } from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import { CardFace } from "./art/card-face.tsx";

function Jacks({ cards, children }: { cards: Card[]; children: string }): ReactNode {
  return (
    <p className="sequence-jacks">
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
      {children}
    </p>
  );
}

function QuickRules(): ReactNode {
  return (
    <>
      <p>Two play against two. The first side with five chips in a line, across, down or diagonally, wins.</p>
      <h3>Your turn</h3>
      <p>
        Play a card, and put a chip on one of the two squares that show it. You have six cards and draw none.
        When they are all played, everyone gets six more. If none of your cards has a free square, discard
        one.
      </p>
      <h3>Jacks and corners</h3>
      <Jacks cards={["JC", "JH"]}>
        Every jack puts a chip on any free square, even a corner. An empty corner counts for nobody.
      </Jacks>
      <h3>A draw</h3>
      <p>The game is drawn if there is no sequence after twelve moves each.</p>
    </>
  );
}

function StandardRules({ seats, options }: Setup<SequenceOptions>): ReactNode {
  const needsTwo = sequencesToWin(options) === 2;
  return (
    <>
      <p>
        A sequence is five of your side’s chips in a line: across, down or diagonally. The first side with{" "}
        {needsTwo ? "two sequences" : "a sequence"} wins. The four corners count as a chip for every side.
      </p>
      <h3>Your turn</h3>
      <p>
        You hold {handSizeFor(seats)} cards, which nobody else sees. Play one, put a chip on one of the two
        squares that show it, and draw another.
      </p>
      <p>
        A card is dead when both its squares are taken. Once a turn you may swap a dead card before you play.
        If you have nothing to play, discard a card and draw.
      </p>
      <h3>Jacks</h3>
      <Jacks cards={["JC", "JD"]}>
        The jacks of clubs and diamonds put a chip on any free square but a corner.
      </Jacks>
      <Jacks cards={["JS", "JH"]}>The jacks of spades and hearts take an opposing chip off the board.</Jacks>
      {needsTwo && (
        <>
          <h3>Two sequences</h3>
          <p>
            A finished sequence is locked, so no jack can break it. Your second may share one square with it,
            and no more: six, seven or eight in a line are one sequence, and nine are two.
          </p>
        </>
      )}
      <h3>A draw</h3>
      <p>The game is drawn if no side can still win, or if the board has not changed for ten rounds.</p>
    </>
  );
}

export function Rules({ setup }: { setup: Setup<SequenceOptions> }): ReactNode {
  return (
    <div className="sequence-rules">
      {setup.options.rules === "quick" ? <QuickRules /> : <StandardRules {...setup} />}
    </div>
  );
}
