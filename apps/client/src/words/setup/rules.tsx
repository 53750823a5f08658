import "./setup.css";
import {
  CHALLENGE_POINTS,
  type Mode,
  ROUND_MS,
  SHARES,
  squareName,
  type WordsBox,
} from "@wardroom/games/words";
import type { ReactNode } from "react";
import { PREMIUM_LOOKS } from "../desk/premiums.ts";

function aimOf({ options }: WordsBox): string {
  const shares = SHARES.map(({ withinMs, percent }) => `${percent}% within ${withinMs / 1000} seconds`).join(
    ", ",
  );
  const aims: Record<Mode, string> = {
    game: "Take turns to make words on the board. The highest score at the end wins.",
    solo: "Play out the bag alone. After each turn you see the best play that your rack allowed.",
    puzzle: "Everyone has the same rack and one answer. When all have answered, you see how yours ranks.",
    speed: `Everyone has the same rack, and answers in secret. An answer keeps ${shares}, and nothing later. A round closes after ${ROUND_MS / 1000} seconds. A word that is not in the list scores nothing. The best answer goes on the board for the next round, and the game has ${options.rounds}.`,
  };
  return aims[options.mode];
}

function TurnRules({ box: { kit, options } }: { box: WordsBox }): ReactNode {
  const price =
    options.challenges === "points" ? `its player gains ${CHALLENGE_POINTS} points` : "you lose a turn";
  return (
    <>
      <h3>Your turn</h3>
      <p>
        Play and draw back up to {kit.rackSize} tiles, or pass, or exchange tiles while the bag holds{" "}
        {kit.rackSize} or more.{" "}
        {options.mode === "game" && options.challenges !== "off"
          ? `Any word stands unless it is challenged. A challenged play with a bad word comes off the board. If it is sound, ${price}.`
          : "A word that is not in the list is refused, and you try again."}
      </p>
      <h3>The end</h3>
      <p>
        The game ends when the bag is empty and someone plays their last tile, or after three rounds with no
        score.{" "}
        {options.ending === "classic"
          ? "Everyone loses the value of their leftover tiles, and whoever went out gains it all."
          : "Whoever went out gains twice the value of the others’ tiles."}
      </p>
    </>
  );
}

export function Rules({ box }: { box: WordsBox }): ReactNode {
  const { kit, options } = box;
  const premiums = Object.entries(PREMIUM_LOOKS).filter(
    ([mark, { label }]) => label && kit.premiums.join("").includes(mark),
  );
  return (
    <div className="words-rules">
      <p>{aimOf(box)}</p>
      <h3>Making a word</h3>
      <p>
        Lay tiles in one row or column, with no gap. On an empty board they cover the star at{" "}
        {squareName(kit, kit.start)}, and after that they touch what is there. Every run of letters that they
        make, across or down, must be a word. A blank is any letter you like, and scores nothing.
      </p>
      <h3>Scoring</h3>
      <p>
        Each new word scores the sum of its tiles. A premium counts only on the turn that it is covered,
        letters before words. Playing all {kit.rackSize} tiles adds {kit.bonus} points.
      </p>
      <ul>
        {premiums.map(([mark, { label, name, colour, ink }]) => (
          <li key={mark}>
            <b style={{ background: colour, color: ink }}>{label}</b> {name}
          </li>
        ))}
      </ul>
      {(options.mode === "game" || options.mode === "solo") && <TurnRules box={box} />}
      <h3>Laying tiles</h3>
      <p>
        Drag them, or tap a tile and then a square. Or click a square and type: a second click turns the
        arrow, <kbd>Shift</kbd> uses a blank, <kbd>Backspace</kbd> takes a tile back, <kbd>Esc</kbd> takes
        them all, and <kbd>Enter</kbd> plays.
      </p>
    </div>
  );
}
