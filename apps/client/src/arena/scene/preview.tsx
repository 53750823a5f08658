import "./preview.css";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { setStale } from "../../shell/staleness.ts";
import type { Subject } from "./showroom/exhibit.ts";
import type { Showroom } from "./showroom/showroom.ts";

export type { Subject };

interface Props {
  /** It may be a new object each time: only a change in what it holds is drawn afresh. */
  subject: Subject;
  /** For those who cannot see it. */
  label: string;
  /** A click on an arena, with the obstacle's place in the list, or `undefined` where there is none. */
  onPick?: (obstacle: number | undefined) => void;
}

/** One ship or one arena, with no match. It fills the box that CSS gives `.space-preview`; a drag turns it. */
export function Preview({ subject, label, onPick }: Props): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const [showroom, setShowroom] = useState<Showroom>();
  const [failed, setFailed] = useState(false);
  const pick = useEffectEvent((obstacle: number | undefined) => onPick?.(obstacle));

  useEffect(() => {
    let opened: Showroom | undefined;
    let wanted = true;
    // three.js is large, so the page round the preview does not wait for it.
    import("./showroom/showroom.ts")
      .catch((error: unknown) => {
        setStale("incomplete", true);
        throw error;
      })
      .then(({ Showroom }) => {
        if (wanted && surface.current)
          setShowroom((opened = new Showroom(surface.current, (obstacle) => pick(obstacle))));
      })
      .catch(() => setFailed(true));
    return () => {
      wanted = false;
      opened?.dispose();
    };
  }, []);

  useEffect(() => showroom?.show(subject), [showroom, subject]);

  return (
    <div ref={surface} className="space-preview" role="img" aria-label={label}>
      {failed && <p className="quiet">The 3D preview could not start. It needs WebGL 2.</p>}
    </div>
  );
}
