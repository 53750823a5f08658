import { Crosshair } from "lucide-react";
import { type ReactNode, useState } from "react";
import { hasTravelled, rangesAtRest, settled, widened } from "../calibration.ts";
import { axisLabel, buttonLabel } from "../labels.ts";
import { mapOf, type Pad, type Range, remap } from "../pad-map.ts";
import { Needle } from "./needle.tsx";
import { usePadChange } from "./use-pads.ts";

type Progress = { step: "idle" | "centring" } | { step: "sweeping"; ranges: Range[] };

/** A device's own readings, and the two steps that find each axis's centre and ends. */
export function Calibrator({ pad }: { pad: Pad }): ReactNode {
  const [progress, setProgress] = useState<Progress>({ step: "idle" });
  const saved = mapOf(pad).ranges;
  const ranges = progress.step === "sweeping" ? progress.ranges : saved;
  const stop = (): void => setProgress({ step: "idle" });
  usePadChange(pad, ({ axes }) =>
    setProgress((was) => (was.step === "sweeping" ? { ...was, ranges: widened(was.ranges, axes) } : was)),
  );

  function finish(): void {
    remap(pad, { ranges: settled(ranges, saved) });
    stop();
  }

  return (
    <section className="calibrator stack" aria-label="Readings">
      <div className="readings">
        {pad.axes.map((reading, index) => (
          <div key={index}>
            <small>
              {axisLabel(pad, index)} <b>{reading.toFixed(2)}</b>
            </small>
            <Needle label={axisLabel(pad, index)} value={reading} band={ranges[index]} />
          </div>
        ))}
      </div>
      <p className="quiet">
        Pressed:{" "}
        {pad.buttons.map(({ pressed }, index) => pressed && <kbd key={index}>{buttonLabel(pad, index)}</kbd>)}
        {!pad.buttons.some(({ pressed }) => pressed) && "nothing"}
      </p>
      <div className="row">
        <p role="status">
          {progress.step === "idle" &&
            (saved.length > 0 ? "Calibrated." : "Calibrate a stick that drifts or falls short of its ends.")}
          {progress.step === "centring" && "Let go of every stick, so that it rests at its centre."}
          {progress.step === "sweeping" && "Now move every stick and lever to both of its ends."}
        </p>
        {progress.step === "idle" ? (
          <button onClick={() => setProgress({ step: "centring" })}>
            <Crosshair aria-hidden /> Calibrate
          </button>
        ) : progress.step === "centring" ? (
          <button
            className="primary"
            onClick={() => setProgress({ step: "sweeping", ranges: rangesAtRest(pad.axes) })}
          >
            Next
          </button>
        ) : (
          <button className="primary" disabled={!ranges.some(hasTravelled)} onClick={finish}>
            Finish
          </button>
        )}
        {progress.step !== "idle" && <button onClick={stop}>Cancel</button>}
      </div>
    </section>
  );
}
