import "./controls-dialog.css";
import { Gamepad2, Keyboard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../shell/dialog.tsx";
import { useDevice } from "./device.ts";
import { KeysPage } from "./screen/keys-page.tsx";
import { PadPage } from "./screen/pad-page.tsx";

export function ControlsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [forPad, setForPad] = useState(useDevice() === "pad");
  return (
    <Dialog title="Controls" wide onClose={onClose}>
      <div className="controls-screen stack">
        <div className="pages" role="group" aria-label="Device">
          <button aria-pressed={!forPad} onClick={() => setForPad(false)}>
            <Keyboard aria-hidden /> Keys and mouse
          </button>
          <button aria-pressed={forPad} onClick={() => setForPad(true)}>
            <Gamepad2 aria-hidden /> Joystick or gamepad
          </button>
        </div>
        {forPad ? <PadPage /> : <KeysPage />}
      </div>
      <button className="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
