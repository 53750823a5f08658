import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus and closes it on Esc. */
export function Dialog({ title, wide, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Only a dialog that is closed before it is removed gives the focus back to what opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "panel wide" : "panel"}
      aria-labelledby={titleId}
      // In React the event bubbles, and a dialog may hold another.
      onClose={({ target }) => target === dialog.current && !dialog.current.open && onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <button className="icon close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}
