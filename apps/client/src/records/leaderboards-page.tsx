import type { ReactNode } from "react";

export function LeaderboardsPage(_props: { game?: string }): ReactNode {
  return null;
}
