import "./use-drop.css";
import { useEffect, useEffectEvent, useState } from "react";

/** Whether files are being held over the page. It takes their drop before an editor can paste them. */
export function useDrop(onDrop: (drop: DataTransfer) => void): boolean {
  const [held, setHeld] = useState(false);
  const dropped = useEffectEvent(onDrop);
  useEffect(() => {
    const leaving = new AbortController();
    let depth = 0;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      depth =
        event.type === "drop"
          ? 0
          : depth + Number(event.type === "dragenter") - Number(event.type === "dragleave");
      setHeld(depth > 0);
      if (event.type === "drop") dropped(event.dataTransfer);
    }
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { capture: true, signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return held;
}
