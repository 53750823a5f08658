import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Refusal } from "../../../shell/refusal.tsx";
import { ACTIONS } from "../actions.ts";
import { keyOf, mouseKey, wheelKey } from "../keys.ts";
import type { CatcherProps } from "./binding-table.tsx";

/** These cannot be told apart, or never report coming up. */
const UNUSABLE = ["Dead", "Process", "Unidentified", "CapsLock"];
const RIGHT_BUTTON = 2;

export function KeyCatcher({ action, onCatch, onCancel }: CatcherProps<string>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    if (event.deltaY !== 0) onCatch(wheelKey(event));
  });

  useEffect(() => {
    const element = box.current;
    element?.focus();
    // React's own wheel listener cannot stop the dialog from scrolling.
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, ctrlKey, altKey, metaKey } = event;
    if (key === "Tab") return;
    event.preventDefault();
    if (repeat || key === "Shift") return;
    if (key === "Escape" && action !== "menu") onCancel();
    else if (ctrlKey || altKey || metaKey) setRefusal("Ctrl, Alt and ⌘ belong to the browser.");
    else if (UNUSABLE.includes(key)) setRefusal("That key cannot be held down. Try another.");
    else onCatch(keyOf(event));
  }

  return (
    <div
      ref={box}
      className="catcher"
      role="application"
      tabIndex={-1}
      aria-label={`New key for ${ACTIONS[action].name}`}
      onKeyDown={onKeyDown}
      // Shift counts by itself only if it comes up with nothing typed.
      onKeyUp={({ key }) => key === "Shift" && onCatch(key)}
      onMouseUp={(event) => {
        event.preventDefault();
        if (event.button !== RIGHT_BUTTON) onCatch(mouseKey(event));
      }}
      onTouchEnd={(event) => event.preventDefault()}
      // Some systems open the menu after the button is up, when this box would be gone.
      onContextMenu={(event) => {
        event.preventDefault();
        onCatch(mouseKey({ button: RIGHT_BUTTON }));
      }}
    >
      Press a key, or click or scroll in this box.
      <Refusal text={refusal} />
    </div>
  );
}
