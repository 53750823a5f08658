import type { ReactNode } from "react";

export function ProfilePage(_props: { id: string }): ReactNode {
  return null;
}
