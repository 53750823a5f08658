import "./sound-settings.css";
import type { ReactNode } from "react";
import { useRemembered } from "../../shell/remembered.ts";
import { preferences } from "../preferences.ts";

const VOLUMES = [
  ["effectsVolume", "Effects"],
  ["engineVolume", "Engine"],
  ["musicVolume", "Music"],
] as const;

export function SoundSettings(): ReactNode {
  const chosen = useRemembered(preferences);
  return (
    <section className="sound-settings" aria-label="Sound">
      <h3>Sound</h3>
      {VOLUMES.map(([volume, name]) => {
        const percent = Math.round(100 * chosen[volume]);
        return (
          <label key={volume} className="volume">
            {name}
            <input
              type="range"
              aria-label={`${name} volume`}
              step={5}
              value={percent}
              disabled={volume === "musicVolume" && !chosen.music}
              onChange={({ target }) => preferences.change({ [volume]: target.valueAsNumber / 100 })}
            />
            <span aria-hidden>{percent > 0 ? `${percent}%` : "Off"}</span>
          </label>
        );
      })}
      <label>
        <input
          type="checkbox"
          checked={chosen.music}
          onChange={({ target }) => preferences.change({ music: target.checked })}
        />
        Play music
      </label>
    </section>
  );
}
