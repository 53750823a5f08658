import { type Fault, OBSTACLE_DIALS } from "@wardroom/games/arena";
import { OBSTACLE_LOOKS } from "@wardroom/physics";
import type { ReactNode } from "react";
import { Choice } from "./choice.tsx";
import type { Placing } from "./placing.ts";
import type { Patch } from "./sketch.ts";
import { Slider, TripleSliders } from "./slider.tsx";

interface Props {
  placing: Placing;
  /** This obstacle's. */
  faults: readonly Fault[];
  onChange: (patch: Patch) => void;
}

export function ObstacleFields({ placing, faults, onChange }: Props): ReactNode {
  function sliders(key: keyof typeof OBSTACLE_DIALS): ReactNode {
    const value = placing[key];
    const common = { dial: OBSTACLE_DIALS[key], faulty: faults.some(({ path }) => path[2] === key) };
    if (typeof value === "number")
      return <Slider {...common} value={value} onChange={(next) => onChange({ [key]: next })} />;
    return (
      value && <TripleSliders {...common} value={value} onChange={(next) => onChange({ [key]: next })} />
    );
  }
  return (
    <>
      <Choice
        label="Look"
        words={OBSTACLE_LOOKS}
        value={placing.look}
        onChange={(look) => onChange({ look })}
      />
      {sliders(placing.size ? "size" : "radius")}
      {sliders("at")}
      {placing.size && sliders("turn")}
      <h3 className="eyebrow">Round an axis</h3>
      {sliders("copies")}
      {sliders("spin")}
      <Choice
        label="Axis"
        words={["x", "y", "z"]}
        value={placing.axis}
        onChange={(axis) => onChange({ axis })}
      />
      {sliders("pivot")}
      <h3 className="eyebrow">To and fro</h3>
      {sliders("slide")}
      {sliders("period")}
    </>
  );
}
