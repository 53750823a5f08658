import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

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
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "panel wide" : "panel"}
      aria-labelledby={titleId}
      // In React the event bubbles, and a dialog may hold another.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <button className="icon close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}
