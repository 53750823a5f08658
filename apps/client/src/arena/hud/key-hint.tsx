import type { ReactNode } from "react";
import type { Action } from "../controls/actions.ts";
import { useDevice } from "../controls/device.ts";
import { useLabels } from "../controls/labels.ts";

/** The key that does what its button does, for a gunner whose mouse is busy aiming. */
export function KeyHint({ action }: { action: Action }): ReactNode {
  const label = useLabels()(action);
  return useDevice() !== "touch" && label && <kbd aria-hidden>{label}</kbd>;
}
