import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useStaleness } from "./staleness.ts";

/** `reason` is the server's own sentence, if it gave one. */
export function Offline({ reason }: { reason: string | undefined }): ReactNode {
  if (useStaleness() === "outdated") return null;
  return (
    <p className="offline" role="status">
      <WifiOff aria-hidden />
      <span>Connection lost. Reconnecting… {reason && <small>{reason}</small>}</span>
    </p>
  );
}
