import type { ReactNode } from "react";

export function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width="400" height="200" fill="#1f6fa5" />
    </svg>
  );
}
