import type { ReactNode } from "react";
import { Field } from "../../workshop/designer/field.tsx";

interface NumberProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function NumberField({ label, value, min = 0, max, onChange }: NumberProps): ReactNode {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return (
    <Field
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={min}
      max={max}
      value={String(value)}
      faultIn={(text) => (fits(text) ? undefined : `${min} to ${max}`)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}
