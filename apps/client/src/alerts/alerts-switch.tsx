import type { ReactNode } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { setAlerts, useAlertsOn } from "./alerts.ts";

export function AlertsSwitch(): ReactNode {
  const on = useAlertsOn();
  const { run, refusal } = useAttempt();
  return (
    <div>
      <label>
        <input type="checkbox" checked={on} onChange={() => run(() => setAlerts(!on))} />
        Notify me when it is my turn
      </label>
      <Refusal text={refusal} />
    </div>
  );
}
