import "./setup.css";
import type { PioneersBox, PioneersOptions } from "@wardroom/games/pioneers";
import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import type { SetupProps } from "../../table/board-game.ts";
import { MapPicture } from "../art/index.ts";

type Props = SetupProps<PioneersOptions, PioneersBox>;

export function Preview({ setup, box, onChange }: Omit<Props, "onChange"> & Partial<Props>): ReactNode {
  // The beginner map is always the same, so whoever shuffles it wants a random one.
  const shuffle = (): void =>
    onChange?.({ ...setup, options: { ...setup.options, map: "random", seed: undefined } });
  return (
    <div className="pioneers-preview">
      <MapPicture island={box.island} names={box.names} dice={box.dice} />
      {onChange && (
        <button onClick={shuffle}>
          <Shuffle aria-hidden /> Shuffle
        </button>
      )}
    </div>
  );
}
