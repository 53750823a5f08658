import { lazy, type ReactNode, Suspense } from "react";

const AccountPanel = lazy(async () => ({ default: (await import("./account-panel.tsx")).AccountPanel }));

/** Every page has its button, so it loads only when it is opened. */
export function AccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Suspense>
      <AccountPanel onClose={onClose} />
    </Suspense>
  );
}
