import { BLANK, isLetter, type Letter, MAX_BLANKS, RACK_SIZE } from "@wardroom/games/words";
import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Refusal } from "../../shell/refusal.tsx";
import { TileFace } from "../desk/tile-face.tsx";
import { Field } from "../../workshop/designer/field.tsx";
import { NumberField } from "./number-field.tsx";
import { inOrder, type Sketch } from "./sketch.ts";

const MAX_BONUS = 999;
const MAX_COUNT_OR_VALUE = 99;

interface Props {
  sketch: Sketch;
  onChange: (sketch: Sketch) => void;
}

function tidied(text: string): string {
  return text.normalize().replace(/\s/g, "").toUpperCase();
}

export function RackFields({ sketch, onChange }: Props): ReactNode {
  const isRack = (text: string): boolean =>
    [...tidied(text)].every((tile) => tile === BLANK || isLetter(tile));
  return (
    <div className="rack-fields">
      <label>
        First rack, with ? for a blank
        <Field
          placeholder="Drawn from the bag"
          maxLength={RACK_SIZE.max}
          autoCapitalize="characters"
          spellCheck={false}
          value={sketch.rack}
          faultIn={(text) => (isRack(text) ? undefined : "Only letters and ?")}
          onChange={(text) => onChange({ ...sketch, rack: tidied(text) })}
        />
      </label>
      <label>
        Rack size
        <NumberField
          label="Rack size"
          {...RACK_SIZE}
          value={sketch.rackSize}
          onChange={(rackSize) => onChange({ ...sketch, rackSize })}
        />
      </label>
      <label>
        Bonus
        <NumberField
          label="Bonus for a full rack"
          max={MAX_BONUS}
          value={sketch.bonus}
          onChange={(bonus) => onChange({ ...sketch, bonus })}
        />
      </label>
      <label>
        Blanks
        <NumberField
          label="Blanks"
          max={MAX_BLANKS}
          value={sketch.blanks}
          onChange={(blanks) => onChange({ ...sketch, blanks })}
        />
      </label>
    </div>
  );
}

function NewLetter({ sketch, onChange }: Props): ReactNode {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();

  function add(event: FormEvent): void {
    event.preventDefault();
    const letter = tidied(text);
    if (!isLetter(letter)) return setRefusal("A tile is one letter, with an upper and a lower case.");
    if (sketch.letters.some((each) => each.letter === letter))
      return setRefusal(`${letter} is there already.`);
    setText("");
    setRefusal(undefined);
    onChange({ ...sketch, letters: inOrder([...sketch.letters, { letter, count: 1, value: 1 }]) });
  }

  return (
    <form className="line-form" onSubmit={add}>
      <label>
        Another letter, such as Ñ. Its words need a word list that has it.
        <input
          aria-label="Another letter"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button>
        <Plus aria-hidden /> Add
      </button>
      <Refusal text={refusal} />
    </form>
  );
}

export function Bag({ sketch, onChange }: Props): ReactNode {
  const { letters, blanks } = sketch;
  const set = (changed: Letter): void =>
    onChange({
      ...sketch,
      letters: letters.map((each) => (each.letter === changed.letter ? changed : each)),
    });
  return (
    <section className="bag stack" aria-label="Letters">
      <p className="quiet">
        <b className="eyebrow">{letters.reduce((sum, { count }) => sum + count, blanks)} tiles</b> How many of
        each letter there are, and its points. With none, it is left out.
      </p>
      <ul>
        {letters.map((each) => (
          <li key={each.letter} className={each.count === 0 ? "left-out" : undefined}>
            <TileFace kit={sketch} tile={each.letter} />
            <label>
              Count
              <NumberField
                label={`Count of ${each.letter}`}
                max={MAX_COUNT_OR_VALUE}
                value={each.count}
                onChange={(count) => set({ ...each, count })}
              />
            </label>
            <label>
              Value
              <NumberField
                label={`Value of ${each.letter}`}
                max={MAX_COUNT_OR_VALUE}
                value={each.value}
                onChange={(value) => set({ ...each, value })}
              />
            </label>
          </li>
        ))}
      </ul>
      <NewLetter sketch={sketch} onChange={onChange} />
    </section>
  );
}
