import type { ComponentProps, ReactNode } from "react";

/** A button that shows only an icon, so its label is also its tooltip. */
export function IconButton({
  label,
  className = "",
  ...rest
}: { label: string } & ComponentProps<"button">): ReactNode {
  return <button className={`icon ${className}`} aria-label={label} title={label} {...rest} />;
}
