import type { ReactNode } from "react";

interface Props<Word> {
  label: string;
  words: readonly Word[];
  value: unknown;
  onChange: (word: Word) => void;
}

export function Choice<Word extends string>({ label, words, value, onChange }: Props<Word>): ReactNode {
  const word = words.find((each) => each === value);
  return (
    <label className="beside">
      {label}
      <select value={word ?? ""} onChange={({ target }) => onChange(target.value as Word)}>
        {!word && <option disabled value="" />}
        {words.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </label>
  );
}
