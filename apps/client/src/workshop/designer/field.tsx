import { type ComponentProps, type ReactNode, useState } from "react";

interface FieldProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: string;
  /** What is wrong with a text, if anything is. */
  faultIn: (text: string) => string | undefined;
  onChange: (text: string) => void;
}

/** It passes on each text that is good, and shows what is being typed until it is left. */
export function Field({ value, faultIn, onChange, ...input }: FieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const fault = typed ? faultIn(typed) : undefined;
  return (
    <>
      <input
        {...input}
        autoComplete="off"
        value={typed ?? value}
        aria-invalid={fault !== undefined}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (!faultIn(target.value)) onChange(target.value);
        }}
      />
      {fault && (
        <small className="refusal" role="alert">
          {fault}
        </small>
      )}
    </>
  );
}
