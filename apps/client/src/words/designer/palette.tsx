import { EMPTY, type Letter } from "@wardroom/games/words";
import { dequal } from "dequal/lite";
import { Eraser, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PREMIUM_LOOKS } from "../desk/premiums.ts";
import { TileFace } from "../desk/tile-face.tsx";
import type { Brush } from "./painting.ts";

interface Props {
  letters: Letter[];
  brush: Brush;
  onChoose: (brush: Brush) => void;
}

export function Palette({ letters, brush, onChoose }: Props): ReactNode {
  const [letter, setLetter] = useState("A");
  const capital = letter.toUpperCase();
  const choice = (name: string, offered: Brush): object => ({
    // Each shows only a picture, so this is its name as well.
    title: name,
    "aria-pressed": dequal(offered, brush),
    onClick: () => onChoose(offered),
  });

  function takeTile(next: string, asBlank: boolean): void {
    const tile = asBlank ? next.toLowerCase() : next;
    setLetter(tile);
    onChoose({ kind: "tile", letter: tile });
  }

  return (
    <div className="palette" role="group" aria-label="Brushes">
      {Object.entries(PREMIUM_LOOKS).map(([mark, { name, label, colour, ink }]) => (
        <button
          key={mark}
          style={{ background: colour, color: ink }}
          {...choice(name, { kind: "premium", mark })}
        >
          <span aria-hidden>{label}</span>
        </button>
      ))}
      <button {...choice("Start square", { kind: "start" })}>
        <Star />
      </button>
      <button {...choice("Fixed tile", { kind: "tile", letter })}>
        <TileFace kit={{ letters }} tile={capital} />
      </button>
      <button {...choice("Take a tile off", { kind: "tile", letter: EMPTY })}>
        <Eraser />
      </button>
      <select
        aria-label="The tile's letter"
        value={capital}
        onChange={({ target }) => takeTile(target.value, letter !== capital)}
      >
        {letters.map((each) => (
          <option key={each.letter}>{each.letter}</option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={letter !== capital}
          onChange={({ target }) => takeTile(capital, target.checked)}
        />
        As a blank
      </label>
    </div>
  );
}
