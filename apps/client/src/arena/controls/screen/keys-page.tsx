import { dequal } from "dequal/lite";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useRemembered } from "../../../shell/remembered.ts";
import { FASTEST_POINTER, keyMap, keyMapShape, PRESETS, SLOWEST_POINTER } from "../key-map.ts";
import { keyLabel } from "../keys.ts";
import { BindingTable } from "./binding-table.tsx";
import { KeyCatcher } from "./key-catcher.tsx";

const PRESET_NAMES = [
  ["classic", "Arrows"],
  ["wasd", "WASD and mouse"],
] as const;

export function KeysPage(): ReactNode {
  const map = useRemembered(keyMap);
  const { preset, keys, mouseSteers, pointerSpeed, pointerInverted } = map;
  const usual = keyMapShape.parse({ preset, ...PRESETS[preset] });
  return (
    <>
      <div className="row" role="group" aria-label="Preset">
        {PRESET_NAMES.map(([each, name]) => (
          <button
            key={each}
            aria-pressed={each === preset}
            onClick={() => each !== preset && keyMap.change({ preset: each, ...PRESETS[each] })}
          >
            {name}
          </button>
        ))}
        <button className="reset" disabled={dequal(map, usual)} onClick={() => keyMap.change(usual)}>
          <RotateCcw aria-hidden /> Reset
        </button>
      </div>
      <p className="quiet">Choose a key to change it. Choosing a preset replaces them all.</p>
      <div className="pointer-settings">
        <label>
          <input
            type="checkbox"
            checked={mouseSteers}
            onChange={({ target }) => keyMap.change({ mouseSteers: target.checked })}
          />
          The mouse steers
        </label>
        <label>
          <input
            type="checkbox"
            checked={pointerInverted}
            onChange={({ target }) => keyMap.change({ pointerInverted: target.checked })}
          />
          Invert up and down
        </label>
        <label>
          Mouse and drag speed: {Math.round(100 * pointerSpeed)}%
          <input
            type="range"
            min={SLOWEST_POINTER}
            max={FASTEST_POINTER}
            step={0.05}
            value={pointerSpeed}
            onChange={({ target }) => keyMap.change({ pointerSpeed: target.valueAsNumber })}
          />
        </label>
      </div>
      <BindingTable
        noun="key"
        bindings={keys}
        labelOf={keyLabel}
        catcher={(props) => <KeyCatcher {...props} />}
        onChange={(changed) => keyMap.change({ keys: changed })}
      />
    </>
  );
}
