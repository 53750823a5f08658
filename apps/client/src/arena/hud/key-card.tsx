import "./key-card.css";
import type { ReactNode } from "react";
import { useRemembered } from "../../shell/remembered.ts";
import { usePushToTalk } from "../../voice/use-call.ts";
import type { Bridge } from "../bridge.ts";
import { type Action, ACTIONS, type Post, WEAPON_ACTIONS } from "../controls/actions.ts";
import { useDevice } from "../controls/device.ts";
import { keyMap } from "../controls/key-map.ts";
import { keyLabel } from "../controls/keys.ts";
import { useLabels } from "../controls/labels.ts";

interface Row {
  does: string;
  keys: string[];
}

/** "Left stick ←" and "Left stick →" become "Left stick ← →". */
function merged(labels: string[]): string[] {
  const stem = /^(.+ )[←→↑↓−+]$/.exec(labels[0] ?? "")?.[1];
  if (!stem || !labels.every((label) => label.startsWith(stem))) return labels;
  return [stem + labels.map((label) => label.slice(stem.length)).join(" ")];
}

function useRows({ post, link }: Bridge, shown: boolean): Row[] {
  const label = useLabels();
  const pushToTalk = usePushToTalk();
  const onKeys = useDevice() === "keyboard";
  const { keys, mouseSteers } = useRemembered(keyMap);
  const row = (does: string, ...actions: Action[]): Row => ({
    does,
    keys: merged(actions.map(label).filter(Boolean)),
  });
  const named = (...actions: Action[]): Row[] => actions.map((action) => row(ACTIONS[action].name, action));
  if (!shown) return [row("Show the keys", "keyCard")];

  const aim = (does: string, mouse: string): Row =>
    onKeys ? { does, keys: [mouse] } : row(does, "aimLeft", "aimRight", "aimUp", "aimDown");
  const rows: Record<Post, Row[]> = {
    pilot: [
      mouseSteers && onKeys
        ? { does: "Steer, after a click", keys: ["Mouse"] }
        : row("Nose down, up", "noseDown", "noseUp"),
      row("Roll", "rollLeft", "rollRight"),
      row("Yaw", "yawLeft", "yawRight"),
      row("Speed up, slow down", "faster", "slower"),
      ...named("allStop", "assist", "mark", "swap", "view"),
    ],
    gunner: [
      aim("Aim", "Mouse"),
      onKeys ? { does: "Fire", keys: keys.fire.map(keyLabel) } : row("Fire", "fire"),
      onKeys
        ? row("Weapons", ...WEAPON_ACTIONS.slice(0, link.trigger?.gun.slots.length))
        : row("Weapons", "previousWeapon", "nextWeapon"),
      ...named("steady", "mark", "switchTurret", "swap", "view"),
    ],
    spectator: [row("Follow another ship", "previousShip", "nextShip"), ...named("camera", "view")],
    roamer: [
      aim("Look round", "Drag"),
      row("Move", "moveForward", "moveLeft", "moveBack", "moveRight"),
      row("Up, down", "moveUp", "moveDown"),
      ...named("camera"),
    ],
  };
  return [
    ...rows[post],
    row("Dim, brighten", "dimmer", "brighter"),
    row("Stars, music", "stars", "music"),
    ...(pushToTalk ? named("talk") : []),
    row("Chat, menu", "chat", "menu"),
    row("Hide this card", "keyCard"),
  ];
}

/** The keys of the player's post, as they are mapped now. Touch controls carry their own words. */
export function KeyCard({ bridge, shown }: { bridge: Bridge; shown: boolean }): ReactNode {
  const rows = useRows(bridge, shown).filter(({ keys }) => keys.length > 0);
  if (useDevice() === "touch" || rows.length === 0) return null;
  return (
    <section className="key-card glass" aria-label="Keys">
      <dl>
        {rows.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key, place) => (
                <kbd key={place}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
