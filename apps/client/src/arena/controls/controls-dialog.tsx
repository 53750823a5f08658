import type { ReactNode } from "react";

export function ControlsDialog(_: { onClose: () => void }): ReactNode {
  return null;
}
