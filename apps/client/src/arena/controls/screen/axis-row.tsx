import { type ReactNode, useState } from "react";
import { ACTIONS, ALL_AXES, AXES, type Axis, worksAt } from "../actions.ts";
import { pushedAxis } from "../calibration.ts";
import { axisLabel } from "../labels.ts";
import { type AxisMap, deflectionOf, mapOf, NO_AXIS, type Pad, remap, WIDEST_DEAD_ZONE } from "../pad-map.ts";
import { Needle } from "./needle.tsx";
import { reveal } from "./reveal.ts";
import { usePadChange } from "./use-pads.ts";

interface Props {
  pad: Pad;
  axis: Axis;
}

function change({ pad, axis }: Props, changes: Partial<AxisMap>): void {
  const { axes } = mapOf(pad);
  remap(pad, { axes: { ...axes, [axis]: { ...axes[axis], ...changes } } });
}

/** The others that the same stick would move at the same post. That is allowed, but seldom meant. */
function sharers({ pad, axis }: Props): string[] {
  const { axes } = mapOf(pad);
  const { posts } = ACTIONS[AXES[axis].low];
  return ALL_AXES.filter((other) => other !== axis && axes[other].index === axes[axis].index)
    .filter((other) => posts.some((post) => worksAt(AXES[other].low, post)))
    .map((other) => `“${AXES[other].name}”`);
}

function Detector({ onDone, ...props }: Props & { onDone: () => void }): ReactNode {
  const [rest] = useState(props.pad.axes);
  usePadChange(props.pad, ({ axes }) => {
    const pushed = pushedAxis(rest, axes);
    if (!pushed) return;
    change(props, pushed);
    onDone();
  });
  return (
    <p ref={reveal} className="catcher" role="status">
      Push the way that should mean “{ACTIONS[AXES[props.axis].low].name}”.
    </p>
  );
}

/** Which of a device's axes does one job, which way round, and how that now reads. */
export function AxisRow(props: Props): ReactNode {
  const { pad, axis } = props;
  const [detecting, setDetecting] = useState(false);
  const map = mapOf(pad);
  const { index, inverted, deadZone } = map.axes[axis];
  const { name, low, high } = AXES[axis];
  const mapped = index in pad.axes;
  const shared = mapped ? sharers(props) : [];
  return (
    <div className="axis" role="group" aria-label={name}>
      <label>
        {name}
        <select
          value={mapped ? index : NO_AXIS}
          onChange={({ target }) => change(props, { index: Number(target.value) })}
        >
          <option value={NO_AXIS}>None</option>
          {pad.axes.map((_, each) => (
            <option key={each} value={each}>
              {axisLabel(pad, each)}
            </option>
          ))}
        </select>
      </label>
      <button onClick={() => setDetecting(!detecting)}>{detecting ? "Cancel" : "Detect"}</button>
      {detecting && <Detector {...props} onDone={() => setDetecting(false)} />}
      {mapped && (
        <>
          <label>
            Dead zone: {Math.round(100 * deadZone)}%
            <input
              type="range"
              min={0}
              max={WIDEST_DEAD_ZONE}
              step={0.01}
              value={deadZone}
              onChange={({ target }) => change(props, { deadZone: target.valueAsNumber })}
            />
          </label>
          <label>
            <input
              type="checkbox"
              checked={inverted}
              onChange={({ target }) => change(props, { inverted: target.checked })}
            />
            Invert
          </label>
          <div className="reading">
            <Needle label={`${name} now`} value={deflectionOf(pad, map, axis)} />
            <small>{ACTIONS[low].name}</small>
            <small>{ACTIONS[high].name}</small>
          </div>
        </>
      )}
      {shared.length > 0 && <p className="shared">This axis also works {shared.join(" and ")}.</p>}
    </div>
  );
}
