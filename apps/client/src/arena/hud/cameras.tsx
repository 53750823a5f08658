import "./cameras.css";
import { Clapperboard, Move3d, Video } from "lucide-react";
import type { ReactNode } from "react";
import { CAMERA_NAMES, type CameraMode, CAMERAS } from "../camera/gallery.ts";

const FACES: Readonly<Record<CameraMode, { icon: ReactNode; word: string }>> = {
  follow: { icon: <Video />, word: "Follow" },
  action: { icon: <Clapperboard />, word: "Action" },
  free: { icon: <Move3d />, word: "Free" },
};

export function Cameras({
  chosen,
  onChoose,
}: {
  chosen: CameraMode;
  onChoose: (mode: CameraMode) => void;
}): ReactNode {
  return (
    <div className="camera-choice glass" role="group" aria-label="Camera">
      {CAMERAS.map((mode) => (
        <button
          key={mode}
          aria-label={CAMERA_NAMES[mode]}
          aria-pressed={mode === chosen}
          onClick={() => onChoose(mode)}
        >
          {FACES[mode].icon} {FACES[mode].word}
        </button>
      ))}
    </div>
  );
}
