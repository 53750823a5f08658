import type { CSSProperties, ReactNode } from "react";

/** `share` runs from 0 to 1. The bar takes the text's colour. */
export function Meter({ label, share }: { label: string; share: number }): ReactNode {
  const style = { "--share": share } as CSSProperties;
  return (
    <div
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(100 * share)}
      style={style}
    />
  );
}
