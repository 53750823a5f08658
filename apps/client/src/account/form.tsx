import "./form.css";
import { MAX_NAME_LENGTH } from "@wardroom/rooms/protocol";
import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import type { House } from "../shell/session.ts";

interface FormProps {
  path: string;
  /** A form that deletes is dressed as a danger. */
  method?: "POST" | "DELETE";
  /** The button's words. */
  submit: string;
  onDone: () => Promise<void> | void;
  children: ReactNode;
}

/** Sends its named fields to the API. */
export function Form({ path, method = "POST", submit, onDone, children }: FormProps): ReactNode {
  const { run, busy, refusal } = useAttempt();

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    run(() => api(method, path, fields).then(onDone));
  }

  return (
    <form className="stack" method="post" onSubmit={send}>
      {children}
      <Refusal text={refusal} />
      <button className={method === "DELETE" ? "danger" : "primary"} disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

interface NameProps {
  label: string;
  autoComplete: "nickname" | "username" | "off";
  initial?: string;
}

export function NameField({ label, autoComplete, initial }: NameProps): ReactNode {
  return (
    <label>
      {label}
      <input
        name="name"
        defaultValue={initial}
        maxLength={MAX_NAME_LENGTH}
        autoComplete={autoComplete}
        spellCheck={false}
        autoFocus
      />
    </label>
  );
}

interface PasswordProps {
  label: string;
  name: string;
  /** Given for a password that is being chosen. */
  length?: House["passwordLength"];
}

/** It can be shown, since no e-mail could recover a mistyped one. */
export function PasswordField({ label, name, length }: PasswordProps): ReactNode {
  const [shown, setShown] = useState(false);
  const [id, hintId] = [useId(), useId()];
  return (
    <div className="password">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        name={name}
        type={shown ? "text" : "password"}
        autoComplete={length ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        aria-describedby={length && hintId}
      />
      <button
        type="button"
        className="icon"
        aria-label={shown ? "Hide" : "Show"}
        aria-controls={id}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff /> : <Eye />}
      </button>
      {length && (
        <small id={hintId} className="quiet">
          {length.min} to {length.max} characters.
        </small>
      )}
    </div>
  );
}
