import "./setup.css";
import { CHALLENGE_POINTS, type Mode, SEATS, type WordsBox, type WordsOptions } from "@wardroom/games/words";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "../../shell/api.ts";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { SetupProps } from "../../table/board-game.ts";

const MODE_NAMES: Record<Mode, string> = {
  game: "A whole game, for 2 to 4",
  solo: "Alone, against the best possible",
  puzzle: "A single rack",
  speed: "Speed rounds",
};
const CHALLENGES: Record<WordsOptions["challenges"], string> = {
  off: "Are refused at once",
  points: `Challenged; a miss gives ${CHALLENGE_POINTS} points`,
  turn: "Challenged; a miss costs a turn",
};
const ENDINGS: Record<WordsOptions["ending"], string> = {
  classic: "Classic: leftover tiles are deducted",
  tournament: "Tournament: going out earns double",
};
const ROUNDS = [1, 3, 5, 10, 15, 20, 30];

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  names: Record<string, string>;
  onChoose: (value: Value) => void;
}

function Choice<Value extends string>({ label, value, names, onChoose }: ChoiceProps<Value>): ReactNode {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChoose(target.value as Value)}>
        {Object.entries(names).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function asNames(values: readonly (string | number)[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, String(value)]));
}

export function SetupFields({
  setup: { seats, options },
  onChange,
}: SetupProps<WordsOptions, WordsBox>): ReactNode {
  const { mode, challenges, ending, hints, rounds, wordList } = options;
  const { min, max } = SEATS[mode];
  const [wordLists, setWordLists] = useState<string[]>([]);
  const { run, refusal } = useAttempt();
  useEffect(() => run(() => api<string[]>("GET", "/word-lists").then(setWordLists)), [run]);

  function change(changes: Partial<WordsOptions>, wanted = seats): void {
    const allowed = SEATS[changes.mode ?? mode];
    onChange({
      seats: Math.min(allowed.max, Math.max(allowed.min, wanted)),
      options: { ...options, ...changes },
    });
  }

  const lists = asNames([...wordLists, wordList]);
  return (
    <>
      <Choice label="Way to play" value={mode} names={MODE_NAMES} onChoose={(mode) => change({ mode })} />
      {max > min && (
        <Choice
          label="Players"
          value={String(seats)}
          names={asNames(Array.from({ length: max - min + 1 }, (_, extra) => min + extra))}
          onChoose={(count) => change({}, Number(count))}
        />
      )}
      {mode === "game" && (
        <>
          <Choice
            label="Bad words"
            value={challenges}
            names={CHALLENGES}
            onChoose={(challenges) => change({ challenges })}
          />
          <Choice label="Ending" value={ending} names={ENDINGS} onChoose={(ending) => change({ ending })} />
        </>
      )}
      {mode === "speed" && (
        <Choice
          label="Rounds"
          value={String(rounds)}
          names={asNames([...ROUNDS, rounds])}
          onChoose={(count) => change({ rounds: Number(count) })}
        />
      )}
      {Object.keys(lists).length > 1 && (
        <Choice
          label="Word list"
          value={wordList}
          names={lists}
          onChoose={(wordList) => change({ wordList })}
        />
      )}
      {mode !== "speed" && (mode !== "game" || challenges === "off") && (
        <label>
          <input
            type="checkbox"
            checked={hints}
            onChange={({ target }) => change({ hints: target.checked })}
          />
          Allow hints
        </label>
      )}
      <Refusal text={refusal} />
    </>
  );
}
