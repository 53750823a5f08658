import type { ReactNode } from "react";

export function SoundSettings(): ReactNode {
  return null;
}
