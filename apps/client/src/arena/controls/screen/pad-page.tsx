import { dequal } from "dequal/lite";
import { Gamepad2, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRemembered } from "../../../shell/remembered.ts";
import { ALL_AXES } from "../actions.ts";
import { buttonLabel } from "../labels.ts";
import { mapOf, type Pad, padMaps, remap, usualMapOf } from "../pad-map.ts";
import { padsAreOffered } from "../pads.ts";
import { AxisRow } from "./axis-row.tsx";
import { BindingTable, type CatcherProps } from "./binding-table.tsx";
import { Calibrator } from "./calibrator.tsx";
import { usePadChange, usePads } from "./use-pads.ts";

function ButtonCatcher({ pad, onCatch }: CatcherProps<number> & { pad: Pad }): ReactNode {
  usePadChange(pad, ({ buttons }, before) => {
    const button = buttons.findIndex(({ pressed }, index) => pressed && !before.buttons[index]?.pressed);
    if (button >= 0) onCatch(button);
  });
  return (
    <p className="catcher" role="status">
      Press a button on the device.
    </p>
  );
}

function NoPad(): ReactNode {
  return (
    <div className="no-pad" role="status">
      <Gamepad2 aria-hidden />
      {padsAreOffered()
        ? "Plug in a joystick or gamepad, and press one of its buttons."
        : "This browser offers joysticks and gamepads only to a page on https or localhost."}
    </div>
  );
}

export function PadPage(): ReactNode {
  const pads = usePads();
  const [chosen, setChosen] = useState<string>();
  useRemembered(padMaps);
  const pad = pads.find(({ id }) => id === chosen) ?? pads[0];
  if (!pad) return <NoPad />;
  const [map, usual] = [mapOf(pad), usualMapOf(pad)];
  return (
    <div key={pad.id} className="stack">
      <div className="line-form">
        <label>
          Device
          <select value={pad.id} onChange={({ target }) => setChosen(target.value)}>
            {[...new Set(pads.map(({ id }) => id))].map((id) => (
              <option key={id} value={id}>
                {id}
              </option>
            ))}
          </select>
        </label>
        <button disabled={dequal(map, usual)} onClick={() => remap(pad, usual)}>
          <RotateCcw aria-hidden /> Reset
        </button>
      </div>
      <Calibrator pad={pad} />
      <h3>Axes</h3>
      <div className="axes">
        {ALL_AXES.map((axis) => (
          <AxisRow key={axis} pad={pad} axis={axis} />
        ))}
      </div>
      <h3>Buttons</h3>
      <BindingTable
        noun="button"
        bindings={map.buttons}
        labelOf={(button) => buttonLabel(pad, button)}
        catcher={(props) => <ButtonCatcher pad={pad} {...props} />}
        onChange={(buttons) => remap(pad, { buttons })}
      />
    </div>
  );
}
