import "./picture-settings.css";
import type { ReactNode } from "react";
import { useRemembered } from "../../shell/remembered.ts";
import { DIMMEST_HUD, preferences, QUALITIES } from "../preferences.ts";

const QUALITY_NAMES: Record<(typeof QUALITIES)[number], string> = {
  automatic: "Automatic: steps down on a slow device",
  high: "High: the sharpest",
  medium: "Medium: fewer pixels and sparks",
  low: "Low: plain surfaces, the fastest",
};

export function PictureSettings(): ReactNode {
  const { quality, stars, hudBrightness, figures } = useRemembered(preferences);
  return (
    <section className="picture-settings" aria-label="Picture">
      <h3>Picture</h3>
      <label>
        Quality
        <select
          value={quality}
          onChange={({ target }) =>
            preferences.change({ quality: QUALITIES[target.selectedIndex] ?? quality })
          }
        >
          {QUALITIES.map((each) => (
            <option key={each} value={each}>
              {QUALITY_NAMES[each]}
            </option>
          ))}
        </select>
      </label>
      <label>
        HUD brightness
        <input
          type="range"
          min={DIMMEST_HUD}
          max={1}
          step={0.05}
          value={hudBrightness}
          aria-valuetext={`${Math.round(100 * hudBrightness)}%`}
          onChange={({ target }) => preferences.change({ hudBrightness: target.valueAsNumber })}
        />
      </label>
      <label>
        <input
          type="checkbox"
          checked={stars}
          onChange={({ target }) => preferences.change({ stars: target.checked })}
        />
        Stars
      </label>
      <label>
        <input
          type="checkbox"
          checked={figures}
          onChange={({ target }) => preferences.change({ figures: target.checked })}
        />
        Show ping, corrections and frame time
      </label>
    </section>
  );
}
