import { type ReactNode, useState } from "react";
import { type Action, ACTIONS, ALL_ACTIONS, type Post } from "../actions.ts";
import { type Bindings, INPUTS_PER_ACTION, rebound, rivalsFor } from "../bindings.ts";
import { reveal } from "./reveal.ts";

const GROUPS = ["Pilot", "Gunner", "Crew", "Spectator", "Everyone"] as const;
const PLACES = [...Array(INPUTS_PER_ACTION).keys()];

function groupOf(action: Action): (typeof GROUPS)[number] {
  const posts: readonly Post[] = ACTIONS[action].posts;
  if (!posts.includes("pilot")) return posts.includes("gunner") ? "Gunner" : "Spectator";
  if (posts.includes("spectator")) return "Everyone";
  return posts.includes("gunner") ? "Crew" : "Pilot";
}

export interface CatcherProps<Input> {
  action: Action;
  onCatch: (input: Input) => void;
  onCancel: () => void;
}

interface Props<Input> {
  /** "key" or "button". */
  noun: string;
  bindings: Bindings<Input>;
  labelOf: (input: Input) => string;
  /** Asks for the next key or button, and waits for it. */
  catcher: (props: CatcherProps<Input>) => ReactNode;
  onChange: (bindings: Bindings<Input>) => void;
}

type Editing<Input> =
  | { step: "catching"; action: Action; place: number; opener: HTMLElement }
  | { step: "clashing"; action: Action; place: number; opener: HTMLElement; input: Input };

/** Every action with its keys or buttons, each of which can be replaced. */
export function BindingTable<Input>({ noun, bindings, labelOf, catcher, onChange }: Props<Input>): ReactNode {
  const [editing, setEditing] = useState<Editing<Input>>();

  function stop(): void {
    editing?.opener.focus();
    setEditing(undefined);
  }

  function bind({ action, place }: Editing<Input>, input?: Input): void {
    onChange(rebound(bindings, action, place, input));
    stop();
  }

  function offer(edit: Editing<Input>, input: Input): void {
    if (rivalsFor(bindings, edit.action, input).length === 0) bind(edit, input);
    else setEditing({ ...edit, step: "clashing", input });
  }

  function clash(action: Action, input: Input): string {
    const rivals = rivalsFor(bindings, action, input).map((rival) => {
      const left = bindings[rival].length === 1 ? `, which would be left with no ${noun}` : "";
      return `“${ACTIONS[rival].name}”${left}`;
    });
    return `${labelOf(input)} is already used for ${rivals.join(", and for ")}.`;
  }

  function editor(edit: Editing<Input>): ReactNode {
    const { action, place } = edit;
    return (
      <div key={place} ref={reveal} className="editor row">
        {edit.step === "catching" ? (
          <>
            {catcher({ action, onCatch: (input) => offer(edit, input), onCancel: stop })}
            {place in bindings[action] && <button onClick={() => bind(edit)}>Clear</button>}
          </>
        ) : (
          <>
            <p role="alert">{clash(action, edit.input)}</p>
            <button className="primary" autoFocus onClick={() => bind(edit, edit.input)}>
              Use it here
            </button>
          </>
        )}
        <button onClick={stop}>Cancel</button>
      </div>
    );
  }

  function slot(action: Action, place: number): ReactNode {
    const input = bindings[action][place];
    const label = input === undefined ? undefined : labelOf(input);
    return (
      <button
        key={`slot ${place}`}
        className={label ? "slot" : "slot empty"}
        aria-label={`${ACTIONS[action].name}, ${place === 0 ? noun : `second ${noun}`}: ${label ?? "none"}`}
        aria-expanded={editing?.action === action && editing.place === place}
        onClick={({ currentTarget }) =>
          setEditing({ step: "catching", action, place, opener: currentTarget })
        }
      >
        <span className={label?.length === 1 ? "sign" : "clipped"}>{label ?? "None"}</span>
      </button>
    );
  }

  return GROUPS.map((group) => (
    <section key={group} className="bindings" aria-label={`${group}: ${noun}s`}>
      <h3 className="eyebrow">{group}</h3>
      <ul>
        {ALL_ACTIONS.filter((action) => groupOf(action) === group).map((action) => (
          <li key={action}>
            {ACTIONS[action].name}
            {PLACES.map((place) => slot(action, place))}
            {editing?.action === action && editor(editing)}
          </li>
        ))}
      </ul>
    </section>
  ));
}
