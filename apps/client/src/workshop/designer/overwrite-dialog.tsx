import "./overwrite-dialog.css";
import type { ReactNode } from "react";
import { Dialog } from "../../shell/dialog.tsx";
import type { Doubt } from "./use-sketch.ts";

export function OverwriteDialog({ lost, answer }: Doubt): ReactNode {
  return (
    <Dialog title="Replace what is written?" onClose={() => answer(false)}>
      <p className="quiet">To make this change, the designer must put plain values in the place of:</p>
      <pre className="overwritten">{lost.join("\n")}</pre>
      <button onClick={() => answer(false)}>Keep it</button>
      <button className="danger" onClick={() => answer(true)}>
        Replace it
      </button>
    </Dialog>
  );
}
