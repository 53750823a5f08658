import { type ReactNode, type SubmitEvent, useState } from "react";
import { useAttempt } from "./attempt.ts";
import { Refusal } from "./refusal.tsx";

interface Props {
  label: string;
  action: string;
  initial?: string;
  maxLength: number;
  onSubmit: (text: string) => Promise<unknown>;
}

/** One line of text with its button. A refusal shows beneath, and the text stays. */
export function LineForm({ label, action, initial = "", maxLength, onSubmit }: Props): ReactNode {
  const [text, setText] = useState(initial);
  const { run, busy, refusal } = useAttempt();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => onSubmit(text));
  }

  return (
    <form className="line-form" onSubmit={submit}>
      <label>
        {label}
        <input
          value={text}
          maxLength={maxLength}
          autoComplete="off"
          autoCapitalize="none"
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button disabled={busy}>{action}</button>
      <Refusal text={refusal} />
    </form>
  );
}
