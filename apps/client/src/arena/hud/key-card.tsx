import "./key-card.css";
import type { ReactNode } from "react";
import { KEY_CARDS, type Role } from "../controls/keys.ts";

const WITHOUT_KEYS: Readonly<Record<Role, string>> = {
  pilot: "Flying needs a keyboard. Take a turret from the menu.",
  gunner: "Hold to fire, and drag to aim.",
  spectator: "Tap a ship’s name to follow it.",
};

export function KeyCard({ role, shown }: { role: Role; shown: boolean }): ReactNode {
  const rows = shown ? KEY_CARDS[role] : [[["H"], "Show the keys"] as const];
  return (
    <section className="key-card glass" aria-label="Keys">
      <dl>
        {rows.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p>{WITHOUT_KEYS[role]}</p>
    </section>
  );
}
