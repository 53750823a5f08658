import { type Fault, NAMES, SPACE_LIMITS, WEAPON_KINDS } from "@wardroom/games/arena";
import { SHIP_LOOKS } from "@wardroom/physics";
import { Fragment, type ReactNode } from "react";
import { Field } from "../../workshop/designer/field.tsx";
import { Choice } from "./choice.tsx";
import { asKind, dialsOf, textOf } from "./items.ts";
import type { Item, Patch } from "./sketch.ts";
import { Slider } from "./slider.tsx";

/** By the dial that each stands above. */
const HEADINGS: Record<string, string> = {
  engine: "Flight",
  hull: "Strength",
  "weapon-slots": "Turrets",
  "shield-damage": "Each shot",
  range: "Flight",
};

interface Props {
  item: Item;
  faults: readonly Fault[];
  onChange: (patch: Patch) => void;
}

export function ItemFields({ item, faults, onChange }: Props): ReactNode {
  const { sort, values } = item;
  const textField = (key: keyof typeof NAMES, label: string, maxLength: number): ReactNode => (
    <label className="beside">
      {label}
      <Field
        dir="auto"
        maxLength={maxLength}
        value={textOf(values[key])}
        faultIn={(text) => (NAMES[key].safeParse(text).success ? undefined : "Write one line of plain text.")}
        onChange={(text) => onChange({ [key]: text.trim() })}
      />
    </label>
  );
  return (
    <>
      {textField("name", "Name", SPACE_LIMITS.nameLength)}
      {textField("about", "About", SPACE_LIMITS.aboutLength)}
      {sort === "ships" && (
        <Choice label="Look" words={SHIP_LOOKS} value={values.look} onChange={(look) => onChange({ look })} />
      )}
      {sort === "weapons" && (
        <Choice
          label="Kind"
          words={WEAPON_KINDS}
          value={values.kind}
          onChange={(kind) => onChange(asKind(item, kind))}
        />
      )}
      {sort === "arenas" && (
        <label className="beside">
          Sky
          <input
            type="color"
            value={/^#[\da-f]{6}$/i.exec(textOf(values.sky))?.[0] ?? "#000000"}
            onChange={({ target }) => onChange({ sky: target.value })}
          />
        </label>
      )}
      {Object.entries(dialsOf(item)).map(([key, dial]) => (
        <Fragment key={key}>
          {HEADINGS[key] && <h3 className="eyebrow">{HEADINGS[key]}</h3>}
          <Slider
            dial={dial}
            value={typeof values[key] === "number" ? values[key] : dial.min}
            faulty={faults.some(({ path }) => path[0] === key)}
            onChange={(value) => onChange({ [key]: value })}
          />
        </Fragment>
      ))}
    </>
  );
}
