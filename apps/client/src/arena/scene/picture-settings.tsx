import type { ReactNode } from "react";

export function PictureSettings(): ReactNode {
  return null;
}
