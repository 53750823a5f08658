import type { Dial } from "@wardroom/games/arena";
import type { Triple } from "@wardroom/physics";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Field } from "../../workshop/designer/field.tsx";

interface Props<Value> {
  dial: Dial;
  value: Value;
  /** Whether the design is refused because of it. */
  faulty?: boolean;
  onChange: (value: Value) => void;
}

/** A number that can be dragged, or typed exactly. */
export function Slider({ dial, value, faulty, onChange }: Props<number>): ReactNode {
  const { label, unit, min, max, step, whole } = dial;
  const id = useId();
  function faultIn(text: string): string | undefined {
    const number = text === "" ? NaN : Number(text);
    const fits = number >= min && number <= max && (!whole || Number.isInteger(number));
    return fits ? undefined : `${whole ? "A whole number" : "A number"} from ${min} to ${max}.`;
  }
  return (
    <div className="slider">
      <label htmlFor={id} className={faulty ? "refusal" : undefined}>
        {faulty && <TriangleAlert aria-hidden />} {label}
      </label>
      <Field
        type="number"
        aria-label={`${label}, as a number`}
        {...{ min, max }}
        step={whole ? 1 : "any"}
        value={String(value)}
        faultIn={faultIn}
        onChange={(text) => onChange(Number(text))}
      />
      <span className="unit quiet">{unit}</span>
      <input
        type="range"
        {...{ id, min, max, step, value }}
        aria-valuetext={`${value} ${unit}`}
        aria-invalid={faulty}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

export function TripleSliders({ dial, value, faulty, onChange }: Props<Triple>): ReactNode {
  const [x, y, z] = value;
  const along = (axis: string): Dial => ({ ...dial, label: `${dial.label} ${axis}` });
  return (
    <>
      <Slider dial={along("x")} value={x} faulty={faulty} onChange={(next) => onChange([next, y, z])} />
      <Slider dial={along("y")} value={y} faulty={faulty} onChange={(next) => onChange([x, next, z])} />
      <Slider dial={along("z")} value={z} faulty={faulty} onChange={(next) => onChange([x, y, next])} />
    </>
  );
}
