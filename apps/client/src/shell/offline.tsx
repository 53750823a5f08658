import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";

export function Offline(): ReactNode {
  return (
    <p className="offline" role="status">
      <WifiOff aria-hidden /> Connection lost. Reconnecting…
    </p>
  );
}
